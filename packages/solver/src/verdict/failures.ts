// The table in which the search of a game with a stock remembers what has failed. A row is a key
// and twelve bytes for the search's own use. A new key takes its row from whichever had it:
// forgetting costs only time.

const FIRST_BITS = 11;
const LAST_BITS = 19;
const MOST_OWN_ROWS = 300_000;
const WORDS = 4;
const KEY = 3;

/** The rows as words, 8 MB of them. A search uses only as many as it needs. */
const words = new Int32Array(WORDS << LAST_BITS);

/** The same rows as bytes. */
export const failedBytes: Uint8Array = new Uint8Array(words.buffer);

/** The bytes of a row where each remnant has its own, and so needs no key. */
export const OWN_ROW = 8;

const table = { bits: FIRST_BITS, claims: 0 };

function hashToRow(key: number): number {
  return (Math.imul(key, 0x9e3779b1) >>> (32 - table.bits)) * WORDS;
}

/** The first word of the key's row, which is all zeros if nothing is remembered. */
export function claimRow(key: number): number {
  const row = hashToRow(key);
  if (words[row + KEY] !== key) {
    words[row] = words[row + 1] = words[row + 2] = 0;
    words[row + KEY] = key;
    table.claims++;
  }
  return row;
}

/** The same for a key of two words. Such a row has only its first eight bytes to use. */
export function claimWideRow(key: number, more: number): number {
  // The row's key and its third word give back both, so no two are confused.
  const row = claimRow(key ^ (Math.imul(more, 0x85ebca6b) >> 2));
  if (words[row + 2] !== more) {
    words[row] = words[row + 1] = 0;
    words[row + 2] = more;
  }
  return row;
}

export function forgetFailures(): void {
  table.bits = FIRST_BITS;
  table.claims = 0;
  words.fill(0, 0, WORDS << FIRST_BITS);
}

/** Clears a row for each of so many remnants, or tells that they are too many for that to pay. */
export function clearOwnRows(remnants: number): boolean {
  if (remnants > MOST_OWN_ROWS) return false;
  failedBytes.fill(0, 0, remnants * OWN_ROW);
  return true;
}

/** Doubles the table while it is crowded. Most searches end while it still fits a core's cache. */
export function makeRoom(): void {
  while (table.claims > 1 << (table.bits - 1) && table.bits < LAST_BITS) {
    // Each row moves to one of the two at twice its place, so going down overwrites nothing.
    for (let row = (WORDS << table.bits++) - WORDS; row >= 0; row -= WORDS) {
      const key = words[row + KEY] ?? 0;
      const first = words[row] ?? 0;
      const second = words[row + 1] ?? 0;
      const third = words[row + 2] ?? 0;
      for (let word = 2 * row; word < 2 * (row + WORDS); word++) words[word] = 0;
      if (key === 0) continue;
      const home = hashToRow(key);
      words[home] = first;
      words[home + 1] = second;
      words[home + 2] = third;
      words[home + KEY] = key;
    }
  }
}
