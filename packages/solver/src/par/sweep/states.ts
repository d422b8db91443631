import type { Arena } from '../arena.ts';
import { HALF, HALF_MASK } from './cards.ts';

/** What `place` answers in place of an entry. */
const BEATEN = -1;
export const FULL = -2;

/**
 * States of a game with the worth earned on the way to each. Above its cards, `low` holds the
 * length of the run, and `high` whatever else tells states apart.
 */
export class States {
  size = 0;
  readonly lows: Int32Array;
  readonly highs: Int32Array;
  readonly values: Int16Array;
  /** The last step of each state's line, in the trail. */
  readonly steps: Int32Array;
  /** A hash table of entries, counted from `#first`. Raising that empties it at no cost. */
  readonly #index: Int32Array;
  readonly #shift: number;
  #first = 1;

  constructor(capacity: number, arena: Arena) {
    const bits = Math.ceil(Math.log2(capacity * 1.5));
    this.lows = arena(Int32Array, capacity);
    this.highs = arena(Int32Array, capacity);
    this.values = arena(Int16Array, capacity);
    this.steps = arena(Int32Array, capacity);
    this.#index = arena(Int32Array, 1 << bits);
    this.#shift = 32 - bits;
  }

  clear(): void {
    this.#first += this.size;
    this.size = 0;
  }

  /**
   * Stores a state and returns its entry, unless it is known with as much earned and a run as long:
   * a longer run never makes a later card worth less.
   */
  place(low: number, high: number, value: number): number {
    const { lows, highs, values } = this;
    const index = this.#index;
    const cards = low & HALF_MASK;
    const mixed = Math.imul(cards, 0x9e3779b1) ^ Math.imul(high, 0x85ebca6b);
    let at = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> this.#shift;
    let entry = BEATEN;
    for (; ; at = (at + 1) & (index.length - 1)) {
      const known = (index[at] ?? 0) - this.#first;
      if (known < 0) break;
      const knownLow = lows[known] ?? 0;
      if ((knownLow & HALF_MASK) !== cards || highs[known] !== high) continue;
      const longer = (knownLow >> HALF) - (low >> HALF);
      const richer = (values[known] ?? 0) - value;
      if (longer >= 0 && richer >= 0) return BEATEN;
      if (longer <= 0 && richer <= 0) entry = known;
    }
    if (entry === BEATEN) {
      if (this.size === lows.length) return FULL;
      entry = this.size++;
      index[at] = this.#first + entry;
    }
    lows[entry] = low;
    highs[entry] = high;
    values[entry] = value;
    return entry;
  }
}
