/**
 * The place of each entry, in the order given. Equal entries share a place, and the next one
 * skips as many: 1, 2, 2, 4. `compare` is positive when its first entry is the better.
 */
export function findPlaces<Entry>(
  entries: readonly Entry[],
  compare: (a: Entry, b: Entry) => number,
): number[] {
  return entries.map((entry) => placeBehind(entries.filter((e) => compare(e, entry) > 0).length));
}

/** The place of a result, given how many are strictly better. For a database, which counts those. */
export function placeBehind(better: number): number {
  return better + 1;
}
