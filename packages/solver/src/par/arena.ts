/** Enough for the table of seven-column Golf with one joker, and for the widest sweep. */
export const ARENA_BYTES = 34_000_000;

interface ArrayKind<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

/** Hands out an array filled with zeros. */
export type Arena = <T extends { fill(value: number): T }>(kind: ArrayKind<T>, length: number) => T;

let memory: ArrayBuffer | undefined;
let latest: Arena | undefined;

/**
 * Par, reviews and hints carve their tables from one block, which bounds their memory and spares
 * the garbage collector. Opening the arena ends the life of every array it gave out before.
 */
export function openArena(): Arena {
  const block = (memory ??= new ArrayBuffer(ARENA_BYTES));
  let used = 0;
  latest = (kind, length) => {
    const array = new kind(block, used, length);
    used += Math.ceil((length * kind.BYTES_PER_ELEMENT) / 8) * 8;
    return array.fill(0);
  };
  return latest;
}

/** Whether the arrays that an arena gave out are still its own. */
export function isOpen(arena: Arena): boolean {
  return arena === latest;
}
