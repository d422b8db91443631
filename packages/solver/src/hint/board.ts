import { ANY_RANK, fittingRanks, rankIndex, RANKS } from '../ranks.ts';
import { unseenByRank, type Sight } from './sight.ts';

/** The rank of a card that has not been seen. */
export const UNKNOWN = -1;

/** A game on any layout as a fair player knows it, changed in place. */
export class Board {
  readonly fitting: Int32Array;
  /** By slot: the slots that it covers, how many cards still cover it, and its rank. */
  readonly beneath: readonly (readonly number[])[];
  readonly covers: Int32Array;
  readonly ranks: Int32Array;
  readonly present: Uint8Array;
  /** By the size of the stock: the rank that is drawn next. */
  readonly upcoming: Int32Array;
  /** By rank: what an unknown card may turn out to be. */
  readonly pool: Int32Array = new Int32Array(RANKS);
  cardsLeft = 0;
  stock = 0;
  top: number = ANY_RANK;
  run = 0;

  constructor(sight: Sight) {
    const { slots } = sight.variant;
    const isPresent = (slot: number): boolean =>
      sight.tableau[slot] !== null || sight.faceDown.includes(slot);
    this.fitting = fittingRanks(sight.variant);
    this.beneath = slots.map((_, slot) =>
      slots.flatMap(({ coveredBy }, other) => (coveredBy.includes(slot) ? [other] : [])),
    );
    this.present = Uint8Array.from(slots, (_, slot) => Number(isPresent(slot)));
    this.covers = Int32Array.from(slots, ({ coveredBy }) => coveredBy.filter(isPresent).length);
    this.ranks = Int32Array.from(sight.tableau, (card) => (card ? rankIndex(card) : UNKNOWN));
    this.upcoming = Int32Array.from({ length: sight.stock + 1 }, (_, size) => {
      const card = sight.known[sight.stock - size];
      return card ? rankIndex(card) : UNKNOWN;
    });
    this.pool.set(unseenByRank(sight));
    this.cardsLeft = this.present.reduce((sum, card) => sum + card, 0);
    this.stock = sight.stock;
    this.top = rankIndex(sight.top);
    this.run = sight.run;
  }

  isPlayable(slot: number): boolean {
    if (this.present[slot] === 0 || this.covers[slot] !== 0) return false;
    return (((this.fitting[this.top] ?? 0) >> (this.ranks[slot] ?? 0)) & 1) === 1;
  }

  play(slot: number): void {
    for (const below of this.beneath[slot] ?? [])
      this.covers[below] = (this.covers[below] ?? 0) - 1;
    this.present[slot] = 0;
    this.cardsLeft--;
    this.run++;
    this.top = this.ranks[slot] ?? 0;
  }

  draw(): void {
    this.top = this.upcoming[this.stock--] ?? 0;
    this.run = 0;
  }
}
