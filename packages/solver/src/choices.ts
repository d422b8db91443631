/** Gives a whole number from 0 to `count` − 1. */
export type Choose = (count: number) => number;

const WARM_UP = 12;

/** sfc32, seeded with both halves of a number. Puzzles and challenges need it never to change. */
export function seedChoices(seed: number): Choose {
  let [a, b, c, counter] = [0x9e3779b9 | 0, seed | 0, Math.floor(seed / 2 ** 32), 1];
  function choose(count: number): number {
    const sum = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return Math.floor(((sum >>> 0) / 2 ** 32) * count);
  }
  for (let round = 0; round < WARM_UP; round++) choose(1);
  return choose;
}

/** Removes one of the items that pass a test, and returns it. Null if none does. */
export function takeAny<Item>(
  items: Item[],
  choose: Choose,
  test: (item: Item) => boolean = () => true,
): Item | null {
  const passing = items.filter(test);
  const item = passing[choose(passing.length)];
  if (item === undefined) return null;
  items.splice(items.indexOf(item), 1);
  return item;
}
