// Goes through the stock once, a draw at a time, and keeps the best way to every set of cards that
// can be left by then. Only sets that can be reached, and could still beat the best line, are kept.
import { ANY_RANK, rankIndex } from '../../ranks.ts';
import { openArena } from '../arena.ts';
import type { Meter } from '../../meter.ts';
import type { Position } from '../position.ts';
import type { Worth } from '../worth.ts';
import { HAS_JOKER, narrow } from './beam.ts';
import { CardBits, HALF, HALF_MASK } from './cards.ts';
import { Ceiling } from './ceiling.ts';
import { FULL, States } from './states.ts';
import { packStep, Trail, type Step } from './trail.ts';

/** In `high`, above the joker: the rank on top of the waste. */
const TOP = HALF + 1;
const WITHOUT_TOP = (1 << TOP) - 1;

/** What fills the arena. 300,000 sets fit twice: with the joker in hand, and without. */
const MOST = { resting: 610_000, running: 170_000, steps: 1_400_000 };

export interface SweepResult {
  /** The worth of the best line known. `steps` is null unless this sweep found it. */
  readonly gain: number;
  readonly steps: readonly Step[] | null;
  /** Whether no line is better. */
  readonly exact: boolean;
}

export class Sweep {
  readonly #root: Position;
  readonly #worth: Worth;
  readonly #cards: CardBits;
  readonly #width: number;
  readonly #allowance: Meter;
  /** Where a run has ended. Values leave out draws and bonuses, which any way there shares. */
  readonly #resting: States;
  /** Lists of resting states by their number of cards, each entry counted from 1. */
  readonly #heads: Int32Array;
  readonly #links: Int32Array;
  /** By resting state: the number of cards drawn when it last improved. */
  readonly #improvedAt: Uint8Array;
  /** In a run, with the number of cards in hand and with one fewer. */
  #running: States;
  #following: States;
  readonly #trail: Trail;
  readonly #entries: Int32Array;
  readonly #bonusesPaid: number;
  readonly #ceiling: Ceiling;
  #drawn = 0;
  #gain: number;
  #last = 0;
  #exact = true;

  /** Looks for more than `gain`, and follows `width` states for each number of cards and draws. */
  constructor(root: Position, worth: Worth, gain: number, width: number, allowance: Meter) {
    const arena = openArena();
    const cards = new CardBits(root, worth);
    const cells = (cards.count + 1) * (root.stock.length + 1);
    const states = Math.min(width * cells, 2 * 2 ** cards.count, allowance.left + 1);
    const resting = Math.min(MOST.resting, states + 1);
    const running = Math.min(MOST.running, 64 * Math.min(width, states));
    [this.#root, this.#worth, this.#cards, this.#gain] = [root, worth, cards, gain];
    [this.#width, this.#allowance] = [width, allowance];
    this.#resting = new States(resting, arena);
    this.#heads = arena(Int32Array, cards.count + 1);
    this.#links = arena(Int32Array, resting);
    this.#improvedAt = arena(Uint8Array, resting);
    this.#running = new States(running, arena);
    this.#following = new States(running, arena);
    this.#entries = arena(Int32Array, Math.max(running, Math.min(resting, 2 * MOST.running)));
    this.#trail = new Trail(Math.min(MOST.steps, 8 * (resting + running)), arena, () => [
      [this.#last],
      ...[this.#resting, this.#running, this.#following].map((s) => s.steps.subarray(0, s.size)),
    ]);
    this.#bonusesPaid = cards.sumBonuses(cards.low, cards.high);
    this.#ceiling = new Ceiling(root, worth, cards, cards.sumBonuses(0, 0) - this.#bonusesPaid);
  }

  run(): SweepResult {
    const { top, run, jokers, stock } = this.#root;
    const { low, high, count } = this.#cards;
    const joker = jokers > 0 ? HAS_JOKER : 0;
    this.#running.place(low | (run << HALF), high | joker | (rankIndex(top) << TOP), 0);
    const ranks = [ANY_RANK, ...stock.map(rankIndex)];
    for (; this.#drawn < ranks.length; this.#drawn++) {
      const rank = ranks[this.#drawn] ?? ANY_RANK;
      const sameRankAt = ranks.slice(0, this.#drawn).lastIndexOf(rank);
      for (let left = count; left >= 0 && !this.#isOver(); left--) {
        if (this.#drawn > 0) this.#startRuns(left, rank, sameRankAt);
        this.#continueRuns(left);
        if (jokers > 0) this.#startRuns(left, ANY_RANK, this.#drawn);
        [this.#running, this.#following] = [this.#following, this.#running];
        this.#following.clear();
      }
    }
    const steps = this.#last === 0 ? null : this.#trail.read(this.#last);
    return { gain: this.#gain, steps, exact: this.#exact };
  }

  /** A sweep without a limit on its width is for proof alone, so it ends when it loses a state. */
  #isOver(): boolean {
    return !this.#exact && (this.#allowance.left <= 0 || this.#width === Infinity);
  }

  /** Those of the listed entries that the width and the allowance leave room for. */
  #choose(states: States, count: number): Int32Array {
    const listed = this.#entries.subarray(0, count);
    const most = Math.min(this.#width, this.#allowance.left);
    this.#allowance.left -= Math.min(most, count);
    if (count <= most) return listed;
    this.#exact = false;
    return narrow(states, listed, most, this.#cards, this.#worth);
  }

  /**
   * Starts runs on a drawn card or a joker, from the states that have improved `since` so many
   * draws. The others have started the same runs before, with more left in the stock.
   */
  #startRuns(left: number, top: number, since: number): void {
    const { lows, highs, values, steps } = this.#resting;
    const isJoker = top === ANY_RANK;
    const price = isJoker ? this.#worth.joker : 0;
    const least = this.#gain - this.#ceiling.findByCount(left, 0, this.#drawn) - price;
    let count = 0;
    for (let at = (this.#heads[left] ?? 0) - 1; at >= 0; at = (this.#links[at] ?? 0) - 1) {
      if ((this.#improvedAt[at] ?? 0) < since || (values[at] ?? 0) <= least) continue;
      if (isJoker && !((highs[at] ?? 0) & HAS_JOKER)) continue;
      if (count < this.#entries.length) this.#entries[count++] = at;
      else this.#exact = false;
    }
    const spent = isJoker && this.#root.jokers === 1 ? HAS_JOKER : 0;
    for (const at of this.#choose(this.#resting, count)) {
      const high = ((highs[at] ?? 0) ^ spent) | (top << TOP);
      this.#playCards(lows[at] ?? 0, high, (values[at] ?? 0) + price, steps[at] ?? 0, isJoker);
    }
  }

  #continueRuns(left: number): void {
    const { size, lows, highs, values, steps } = this.#running;
    let count = 0;
    for (let at = 0; at < size; at++) {
      const most = this.#ceiling.findByCount(left, (lows[at] ?? 0) >> HALF, this.#drawn);
      if ((values[at] ?? 0) + most > this.#gain) this.#entries[count++] = at;
    }
    for (const at of this.#choose(this.#running, count)) {
      const low = lows[at] ?? 0;
      const high = highs[at] ?? 0;
      this.#playCards(low, high, values[at] ?? 0, steps[at] ?? 0, false);
      this.#endRun(left, low & HALF_MASK, high & WITHOUT_TOP, values[at] ?? 0, steps[at] ?? 0);
    }
  }

  #playCards(low: number, high: number, value: number, last: number, afterJoker: boolean): void {
    const { fitting, bits, covers, ranks } = this.#cards;
    const { card, anyCard } = this.#worth;
    const following = this.#following;
    const earned = value + card * ((low >> HALF) + 1) + anyCard;
    // Where the length of a run earns nothing, it does not tell states apart.
    const longer = card > 0 ? low + (1 << HALF) : low;
    for (const slot of fitting[high >> TOP] ?? []) {
      const lowBit = bits[2 * slot] ?? 0;
      const highBit = bits[2 * slot + 1] ?? 0;
      if (((low & lowBit) | (high & highBit)) === 0) continue;
      if (((low & (covers[2 * slot] ?? 0)) | (high & (covers[2 * slot + 1] ?? 0))) !== 0) continue;
      const nextHigh = ((high ^ highBit) & WITHOUT_TOP) | ((ranks[slot] ?? 0) << TOP);
      const at = this.#trail.makeRoom() ? following.place(longer ^ lowBit, nextHigh, earned) : FULL;
      if (at === FULL) this.#exact = false;
      if (at < 0) continue;
      following.steps[at] = this.#trail.add(last, packStep(slot, this.#drawn, afterJoker));
    }
  }

  #endRun(left: number, low: number, high: number, value: number, last: number): void {
    const most = value + this.#ceiling.findByCount(left, 0, this.#drawn);
    if (most <= this.#gain) return;
    const bonuses = this.#cards.sumBonuses(low, high) - this.#bonusesPaid;
    const gain = left === 0 ? most : value + bonuses + this.#worth.draw * this.#drawn;
    if (gain > this.#gain) [this.#gain, this.#last] = [gain, last];
    if (value + this.#ceiling.findByRanks(low, high, this.#drawn) <= this.#gain) return;
    const resting = this.#resting;
    const { size } = resting;
    const at = resting.place(low, high, value);
    if (at === FULL) this.#exact = false;
    if (at < 0) return;
    resting.steps[at] = last;
    this.#improvedAt[at] = this.#drawn;
    if (at < size) return;
    this.#links[at] = this.#heads[left] ?? 0;
    this.#heads[left] = at + 1;
  }
}
