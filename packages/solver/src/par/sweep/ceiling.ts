import { lowestBit, RANKS } from '../../ranks.ts';
import type { Position } from '../position.ts';
import type { Worth } from '../worth.ts';
import { HALF, HALF_MASK, type CardBits } from './cards.ts';

/** The most that a line can be worth besides the runs and jokers it has behind it. */
export class Ceiling {
  readonly #root: Position;
  readonly #worth: Worth;
  readonly #ranks: Uint8Array;
  readonly #bonuses: number;
  readonly #counts = new Uint8Array(RANKS);

  /** `bonuses` is what the root's groups and peaks have still to pay. */
  constructor(root: Position, worth: Worth, { ranks }: CardBits, bonuses: number) {
    [this.#root, this.#worth, this.#ranks, this.#bonuses] = [root, worth, ranks, bonuses];
  }

  /** As if the run in hand took all the cards left, and so won. */
  findByCount(left: number, run: number, drawn: number): number {
    const { card, draw, win, stockCard } = this.#worth;
    const ending = win + stockCard * (this.#root.stock.length - drawn) + draw * drawn;
    return this.#priceRun(left) + card * run * left + this.#bonuses + ending;
  }

  /**
   * For a run that has ended, as if every card were exposed. No run crosses a missing rank, so each
   * stretch of ranks is played apart. In one, a card joins at most two others, of neighbouring
   * ranks. The most joins limit the longest run, and each card without one starts a run of its own.
   */
  findByRanks(low: number, high: number, drawn: number): number {
    const { variant, stock, jokers } = this.#root;
    const { draw, win, stockCard, joker } = this.#worth;
    const left = this.#countRanks(low, high);
    const first = variant.wrap ? this.#counts.indexOf(0) : 0;
    if (first < 0) return this.findByCount(left, 0, drawn);
    let points = this.#bonuses + draw * drawn;
    let [runs, size, joins, spare] = [0, 0, 0, 0];
    for (let step = 0; step <= RANKS; step++) {
      const count = step < RANKS ? (this.#counts[(first + step) % RANKS] ?? 0) : 0;
      const joined = Math.min(spare, 2 * count);
      size += count;
      joins += joined;
      spare = 2 * count - joined;
      if (count > 0 || size === 0) continue;
      const longest = Math.min(size, joins + 1);
      points += Math.floor(size / longest) * this.#priceRun(longest);
      points += this.#priceRun(size % longest);
      runs += size - longest + 1;
      size = joins = 0;
    }
    const inStock = stock.length - drawn;
    if (runs > inStock + jokers) return points;
    const price = Math.max(draw - stockCard, jokers > 0 ? joker : -Infinity);
    return points + Math.max(0, win + stockCard * inStock + price * runs);
  }

  #priceRun(length: number): number {
    return length * ((this.#worth.card >> 1) * (length + 1) + this.#worth.anyCard);
  }

  #countRanks(low: number, high: number): number {
    const counts = this.#counts.fill(0);
    let left = 0;
    for (let first = 0; first <= HALF; first += HALF) {
      for (let rest = (first ? high : low) & HALF_MASK; rest !== 0; rest &= rest - 1, left++) {
        const rank = this.#ranks[first + lowestBit(rest)] ?? 0;
        counts[rank] = (counts[rank] ?? 0) + 1;
      }
    }
    return left;
  }
}
