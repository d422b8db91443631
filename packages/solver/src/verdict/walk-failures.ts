// What has failed in a game without a stock. A row is two words, and a new entry takes its row from
// whichever had it. Each search marks its own entries, so that it need not clear those of the last.

// Most searches are quickest in a corner of the table that fits a core's cache.
const FIRST_BITS = 17;
const LAST_BITS = 19;

/** A check is below this, and the search's mark lies above it. */
const MARK = 1 << 21;
const LAST_MARK = 1 << 30;

const rows = new Int32Array(2 << LAST_BITS);
const table = { mark: 0, bits: FIRST_BITS, notes: 0 };

function hashToRow(key: number, check: number): number {
  return (Math.imul(key ^ Math.imul(check, 0x85ebca6b), 0x9e3779b1) >>> (32 - table.bits)) << 1;
}

export function hasFailed(key: number, check: number): boolean {
  const row = hashToRow(key, check);
  return (((rows[row] ?? 0) ^ key) | ((rows[row + 1] ?? 0) ^ check ^ table.mark)) === 0;
}

export function noteFailure(key: number, check: number): void {
  // A crowded table spreads out. What it held is lost, which is less than it would go on losing.
  if (++table.notes === 2 << FIRST_BITS) table.bits = LAST_BITS;
  const row = hashToRow(key, check);
  rows[row] = key;
  rows[row + 1] = check | table.mark;
}

export function forgetWalks(): void {
  table.bits = FIRST_BITS;
  table.notes = 0;
  table.mark += MARK;
  if (table.mark < LAST_MARK) return;
  rows.fill(0);
  table.mark = MARK;
}
