import type { Arena } from './arena.ts';
import { countRemnants, countMostExposed, type Part } from './parts.ts';
import type { FaceUpCards } from './position.ts';
import { fittingRanks, rankIndex } from '../ranks.ts';

/** A play holds its next remnant above this many bits, one for each play that can follow it. */
export const FOLLOW_BITS = 12;

export const MOST_REMNANTS: number = 2 ** (31 - FOLLOW_BITS);

/**
 * A remnant is a set of cards that can be left of a tableau. These are all of them, and the plays
 * between them. Remnant 0 is the cleared one, the last is the tableau itself, and a play always
 * leads to a lower number.
 */
export class Remnants {
  readonly count: number;
  /** Entries for each remnant in `plays` and `slots`; the first `exposed[remnant]` are in use. */
  readonly width: number;
  readonly exposed: Uint8Array;
  readonly plays: Int32Array;
  readonly slots: Uint8Array;
  /** By slot. */
  readonly ranks: Uint8Array;
  readonly fitting: Int32Array;
  readonly #parts: readonly Part[];

  constructor(table: FaceUpCards, parts: readonly Part[], arena: Arena) {
    this.#parts = parts;
    this.count = countRemnants(parts);
    this.width = countMostExposed(parts);
    this.exposed = arena(Uint8Array, this.count);
    this.plays = arena(Int32Array, this.count * this.width);
    this.slots = arena(Uint8Array, this.count * this.width);
    this.ranks = Uint8Array.from(table.tableau, rankIndex);
    this.fitting = fittingRanks(table.variant);
    let built = 1;
    for (const part of parts) {
      this.#addPart(part, built);
      built *= part.states.size;
    }
  }

  /** The number of a tableau that can be reached from the first one. */
  findNumber({ tableau }: FaceUpCards): number {
    return this.#parts.reduceRight((remnant, { slots, states }) => {
      const left = slots.reduce((bits, slot, card) => bits | (tableau[slot] ? 1 << card : 0), 0);
      return remnant * states.size + (states.get(left) ?? 0);
    }, 0);
  }

  /** A bit for each of a remnant's plays that fits on a rank. */
  playsOn(remnant: number, top: number): number {
    const { slots, ranks } = this;
    const fitting = this.fitting[top] ?? 0;
    const first = remnant * this.width;
    let bits = 0;
    for (let play = (this.exposed[remnant] ?? 0) - 1; play >= 0; play--) {
      bits = (bits << 1) | ((fitting >> (ranks[slots[first + play] ?? 0] ?? 0)) & 1);
    }
    return bits;
  }

  /** Pairs each state of one more part with each of the `built` remnants of the parts before it. */
  #addPart(part: Part, built: number): void {
    const { width, exposed, plays, slots, ranks } = this;
    for (let state = 1; state < part.states.size; state++) {
      const start = part.starts[state] ?? 0;
      const end = part.starts[state + 1] ?? 0;
      for (let rest = 0; rest < built; rest++) {
        const remnant = state * built + rest;
        const inherited = exposed[rest] ?? 0;
        const count = inherited + end - start;
        exposed[remnant] = count;
        for (let play = 0; play < count; play++) {
          let next, slot;
          if (play < inherited) {
            next = state * built + ((plays[rest * width + play] ?? 0) >> FOLLOW_BITS);
            slot = slots[rest * width + play] ?? 0;
          } else {
            const own = part.plays[start + play - inherited] ?? 0;
            next = (own >> 6) * built + rest;
            slot = own & 63;
          }
          slots[remnant * width + play] = slot;
          plays[remnant * width + play] =
            (next << FOLLOW_BITS) | this.playsOn(next, ranks[slot] ?? 0);
        }
      }
    }
  }
}
