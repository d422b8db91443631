import { lowestBit } from '../ranks.ts';
import type { Arena } from './arena.ts';
import { FOLLOW_BITS, type Remnants } from './remnants.ts';

/** Lists the remnants at which a run can end. */
export class Runs {
  /** Shortest first: the remnant times 64, plus the number of cards played to reach it. */
  readonly ends: Int32Array;
  readonly #remnants: Remnants;
  /** By remnant, while it waits in `ends`: the plays that can follow, and a bit for waiting. */
  readonly #pending: Uint16Array;

  constructor(remnants: Remnants, arena: Arena) {
    this.#remnants = remnants;
    this.ends = arena(Int32Array, remnants.count);
    this.#pending = arena(Uint16Array, remnants.count);
  }

  /**
   * Follows every run that begins with one of `plays`, and returns the number of ends. All runs
   * grow by a card together, so the many orders of the same cards merge before they multiply.
   */
  follow(from: number, plays: number): number {
    const { width, plays: links } = this.#remnants;
    const { ends } = this;
    const pending = this.#pending;
    const shift = FOLLOW_BITS;
    const waiting = 1 << shift;
    let count = 0;
    let remnant = from;
    let length = 1;
    for (let taken = 0; ; taken++) {
      for (; plays !== 0; plays &= plays - 1) {
        const link = links[remnant * width + lowestBit(plays)] ?? 0;
        const next = link >> shift;
        const before = pending[next] ?? 0;
        pending[next] = before | waiting | (link & (waiting - 1));
        ends[count] = next * 64 + length;
        count += 1 - (before >> shift);
      }
      if (taken === count) return count;
      const end = ends[taken] ?? 0;
      remnant = end >> 6;
      length = (end & 63) + 1;
      plays = (pending[remnant] ?? 0) ^ waiting;
      pending[remnant] = 0;
    }
  }
}
