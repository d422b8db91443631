import type { FaceUpCards } from './position.ts';

/**
 * Cards that cover only each other: a column, a pyramid, or joined peaks. A state is a set of them
 * that can be left. State 0 is the empty one, and playing a card always leads to a lower state.
 */
export interface Part {
  readonly slots: readonly number[];
  /** The state of each set of cards, given as a bit for each entry of `slots`. */
  readonly states: ReadonlyMap<number, number>;
  /** Where each state's plays begin in `plays`, and one more entry for the end. */
  readonly starts: readonly number[];
  /** The next state times 64, plus the slot played. */
  readonly plays: readonly number[];
  /** The most cards that are ever exposed together. */
  readonly width: number;
}

/** A part's cards are the bits of one number, and its states are kept on the heap. */
const MOST_CARDS = 30;
const MOST_STATES = 50_000;

function groupConnectedSlots({ variant, tableau }: FaceUpCards): number[][] {
  let sets: number[][] = [];
  for (let slot = tableau.length - 1; slot >= 0; slot--) {
    if (tableau[slot] === null) continue;
    const covers = variant.slots[slot]?.coveredBy ?? [];
    const joined = sets.filter((set) => covers.some((cover) => set.includes(cover)));
    sets = [[slot, ...joined.flat()], ...sets.filter((set) => !joined.includes(set))];
  }
  return sets;
}

function makePart({ variant }: FaceUpCards, slots: readonly number[]): Part {
  const covers = slots.map((slot) =>
    (variant.slots[slot]?.coveredBy ?? []).reduce(
      (bits, cover) => (slots.includes(cover) ? bits | (1 << slots.indexOf(cover)) : bits),
      0,
    ),
  );
  const states = new Map<number, number>();
  const starts = [0];
  const plays: number[] = [];
  let width = 0;

  function visit(left: number): number {
    const own: number[] = [];
    for (let rest = left; rest !== 0 && states.size <= MOST_STATES;) {
      const card = 31 - Math.clz32(rest);
      rest ^= 1 << card;
      if (((covers[card] ?? 0) & left) !== 0) continue;
      const next = left ^ (1 << card);
      own.push((states.get(next) ?? visit(next)) * 64 + (slots[card] ?? 0));
    }
    width = Math.max(width, own.length);
    for (const play of own) plays.push(play);
    starts.push(plays.length);
    states.set(left, states.size);
    return states.size - 1;
  }

  visit((1 << slots.length) - 1);
  return { slots, states, starts, plays, width };
}

/** Null where a part is too large to list. */
export function listSmallParts(table: FaceUpCards): Part[] | null {
  const connected = groupConnectedSlots(table);
  if (connected.some((slots) => slots.length > MOST_CARDS)) return null;
  const parts = connected.map((slots) => makePart(table, slots));
  return parts.some(({ states }) => states.size > MOST_STATES) ? null : parts;
}

export function countMostExposed(parts: readonly Part[]): number {
  return parts.reduce((sum, { width }) => sum + width, 0);
}

export function countRemnants(parts: readonly Part[]): number {
  return parts.reduce((count, { states }) => count * states.size, 1);
}
