// A depth-first search that errs early can spend nearly all its time below that one move. So it is
// stopped and begun again in another order, for longer each time. What has failed is remembered
// throughout, so that a proof of a loss loses little by this.
import type { Meter } from '../meter.ts';
import type { Outcome } from './problem.ts';

const FIRST_SLICE = 100;
const GROWTH = 1.1;
const LONGEST_SLICE = 2 ** 29;

/** One try. It takes what it spends from `slice`, and leaves that below zero if it gave up. */
type Try = (slice: Meter, round: number) => number[] | null;

const slice: Meter = { left: 0 };

export function withRestarts(meter: Meter, attempt: Try): Outcome {
  for (let round = 0; meter.left > 0; round++) {
    const allowed = Math.min(FIRST_SLICE * GROWTH ** round, LONGEST_SLICE, meter.left) | 0;
    slice.left = allowed;
    const line = attempt(slice, round);
    meter.left -= allowed - Math.max(slice.left, 0);
    if (line) return line;
    if (slice.left >= 0) return 'unwinnable';
  }
  return 'unknown';
}

/** What chance adds to the liking for a slot's card in a round: a whole number below `range`. */
export function hashNoise(slot: number, round: number, range: number): number {
  const mixed = Math.imul(Math.imul(slot + 1, round), 0x9e3779b1) ^ (round << 20);
  return ((Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) * range) >> 16;
}
