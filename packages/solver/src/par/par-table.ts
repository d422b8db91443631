// The best result from every remnant, with any number of cards in the stock, at the moment a run
// has ended. There neither the waste nor the run matters, so one entry serves many positions.
import type { Result, Scheme } from '@longrun/scoring';
import { ARENA_BYTES, openArena, type Arena } from './arena.ts';
import { tallyBonuses } from './bonuses.ts';
import { FOLLOW_BITS, Remnants, MOST_REMNANTS } from './remnants.ts';
import type { Meter } from '../meter.ts';
import { countRemnants, countMostExposed, listSmallParts, type Part } from './parts.ts';
import type { Position } from './position.ts';
import { rankIndex, RANKS } from '../ranks.ts';
import { Runs } from './runs.ts';
import { priceScheme, type Worth } from './worth.ts';

const NEVER = 127;
const BOTH_HALVES = 0x10001;
const TOP_BITS = 0x80008000 | 0;

interface Reading {
  /** The worth of the best that can still be gained. */
  readonly gain: number;
  readonly winnable: boolean;
}

function countColumns({ stock, jokers }: Position): number {
  const sizes = stock.length + 1;
  return jokers === 1 ? 2 * sizes : sizes + (sizes % 2);
}

function fitsTable(root: Position, parts: readonly Part[]): boolean {
  const [count, width] = [countRemnants(parts), countMostExposed(parts)];
  // For each remnant: its row, its plays, and the single entries here and in `Remnants` and `Runs`.
  const bytes = count * (2 * countColumns(root) + 5 * width + 10);
  return width <= FOLLOW_BITS && count <= MOST_REMNANTS && bytes < ARENA_BYTES - 1000;
}

export class ParTable {
  readonly #root: Position;
  readonly #worth: Worth;
  readonly #remnants: Remnants;
  readonly #runs: Runs;
  /** A row has a column for each size of the stock, and those again where one joker is left. */
  readonly #sizes: number;
  readonly #rowLength: number;
  /**
   * The points still to come, plus the remnant's bonuses and the price of drawing the whole stock.
   * So a draw or a bonus changes no value, and none is negative.
   */
  readonly #values: Int16Array;
  /** The same memory, two columns to a number. */
  readonly #pairs: Int32Array;
  /** By remnant: the fewest stock cards that win without a joker. */
  readonly #stockToWin: Uint8Array;
  /** By remnant: what its cleared groups and fallen peaks have paid. */
  readonly #bonuses: Int16Array;
  /** For each size of the stock, the best run after a joker from the remnant in hand. */
  readonly #afterJoker: Int16Array;
  readonly #afterJokerPairs: Int32Array;
  readonly #meter: Meter;
  /** A reading can follow runs through most of the table, so none is made twice. */
  readonly #readings = new Map<number, Reading>();

  /** Null if it is too large or the budget runs out. It lasts until the arena is next opened. */
  static build(root: Position, scheme: Scheme, budget: number, meter: Meter): ParTable | null {
    const parts = listSmallParts(root);
    if (!parts || !fitsTable(root, parts) || countRemnants(parts) > budget) return null;
    const table = new ParTable(root, scheme, parts, openArena(), meter);
    return table.#fill(budget) ? table : null;
  }

  private constructor(
    root: Position,
    scheme: Scheme,
    parts: readonly Part[],
    arena: Arena,
    meter: Meter,
  ) {
    this.#meter = meter;
    this.#root = root;
    this.#worth = priceScheme(scheme);
    this.#remnants = new Remnants(root, parts, arena);
    this.#runs = new Runs(this.#remnants, arena);
    const { count } = this.#remnants;
    this.#sizes = root.stock.length + 1;
    const even = this.#sizes + (this.#sizes % 2);
    this.#rowLength = countColumns(root);
    this.#values = arena(Int16Array, count * this.#rowLength);
    this.#pairs = inPairs(this.#values);
    this.#stockToWin = arena(Uint8Array, count);
    this.#bonuses = tallyBonuses(root, this.#remnants, this.#worth, arena);
    this.#afterJoker = arena(Int16Array, even);
    this.#afterJokerPairs = inPairs(this.#afterJoker);
  }

  /** The best final result from a position that the root leads to, given moves enough. */
  best(position: Position): Result {
    const { score, won } = position;
    return won ? { won, score } : this.#worth.result(score, this.#read(position).gain);
  }

  /** Whether the tableau can be cleared without a further joker, given moves enough. */
  isWinnable(position: Position): boolean {
    return this.#read(position).winnable;
  }

  #read(position: Position): Reading {
    const { stock, jokers, run, top } = position;
    const column = stock.length + (jokers === 1 ? this.#sizes : 0);
    const remnant = this.#remnants.findNumber(position);
    const key = ((remnant * 16 + rankIndex(top)) * 128 + column) * 64 + run;
    const known = this.#readings.get(key);
    if (known) return known;
    const ends = this.#runs.follow(remnant, this.#remnants.playsOn(remnant, rankIndex(top)));
    this.#meter.left -= 1 + ends;
    const ended = this.#values[remnant * this.#rowLength + column] ?? 0;
    const earned = (this.#bonuses[remnant] ?? 0) - this.#worth.draw * stock.length;
    const reading = {
      gain: Math.max(ended, this.#bestEnd(ends, run, column)) - earned,
      winnable: stock.length >= Math.min(this.#leastStock(ends), this.#stockToWin[remnant] ?? 0),
    };
    this.#readings.set(key, reading);
    return reading;
  }

  #leastStock(count: number): number {
    const { ends } = this.#runs;
    let least = NEVER;
    for (let index = 0; index < count; index++) {
      least = Math.min(least, this.#stockToWin[(ends[index] ?? 0) >> 6] ?? 0);
    }
    return least;
  }

  /** The best of the listed ends for one column, where the run was already so long. */
  #bestEnd(count: number, run: number, column: number): number {
    const { ends } = this.#runs;
    const values = this.#values;
    const rowLength = this.#rowLength;
    const half = this.#worth.card >> 1;
    const base = half * (2 * run + 1) + this.#worth.anyCard;
    let best = 0;
    for (let index = 0; index < count; index++) {
      const end = ends[index] ?? 0;
      const points = (end & 63) * (half * (end & 63) + base);
      // A maximum without a branch, which the processor could not predict.
      const gain = points + (values[(end >> 6) * rowLength + column] ?? 0) - best;
      best += gain & ~(gain >> 31);
    }
    return best;
  }

  /** A joker can start any run with any stock, so this takes the maximum of two columns at once. */
  #offerAfterJoker(count: number): void {
    const { ends } = this.#runs;
    const pairs = this.#pairs;
    const best = this.#afterJokerPairs;
    const rowLength = this.#rowLength >> 1;
    const half = this.#worth.card >> 1;
    const base = half + this.#worth.anyCard;
    for (let index = 0; index < count; index++) {
      const end = ends[index] ?? 0;
      const points = Math.imul((end & 63) * (half * (end & 63) + base), BOTH_HALVES) | TOP_BITS;
      const row = (end >> 6) * rowLength;
      for (let pair = 0; pair < best.length; pair++) {
        // A half keeps its top bit through the subtraction only where the new value is no smaller.
        const known = best[pair] ?? 0;
        const gains = ((pairs[row + pair] ?? 0) + points - known) | 0;
        const kept = gains & TOP_BITS;
        best[pair] = known + (gains & (kept - (kept >>> 15)));
      }
    }
  }

  /** For each rank, the columns just after a draw that it fits on. */
  #columnsAfterDraw(): number[][] {
    const { stock, jokers } = this.#root;
    const columns = Array.from(
      { length: this.#sizes * (jokers === 1 ? 2 : 1) },
      (_, column) => column,
    );
    return Array.from({ length: RANKS }, (_, rank) =>
      columns.filter((column) => {
        const drawn = stock[stock.length - 1 - (column % this.#sizes)];
        return drawn !== undefined && ((this.#remnants.fitting[rankIndex(drawn)] ?? 0) >> rank) & 1;
      }),
    );
  }

  #fill(budget: number): boolean {
    const { count } = this.#remnants;
    const { win, stockCard, draw } = this.#worth;
    const afterDraw = this.#columnsAfterDraw();
    const won = (this.#bonuses[0] ?? 0) + win;
    for (let column = 0; column < this.#rowLength; column++) {
      this.#values[column] = won + (stockCard - draw) * (column % this.#sizes);
    }
    let positions = 0;
    for (let remnant = 1; remnant < count; remnant++) {
      positions += 1 + this.#fillRow(remnant, afterDraw);
      if (positions > budget) break;
    }
    this.#meter.left -= positions;
    return positions <= budget;
  }

  /** Returns the number of positions it looked at. */
  #fillRow(remnant: number, afterDraw: readonly (readonly number[])[]): number {
    const { width, exposed, slots, ranks } = this.#remnants;
    const hasJoker = this.#root.jokers > 0;
    const values = this.#values;
    const sizes = this.#sizes;
    const row = remnant * this.#rowLength;
    let positions = 0;
    let stockToWin = NEVER;
    for (let play = 0; play < (exposed[remnant] ?? 0); play++) {
      const columns = afterDraw[ranks[slots[remnant * width + play] ?? 0] ?? 0] ?? [];
      if (columns.length === 0 && !hasJoker) continue;
      const ends = this.#runs.follow(remnant, 1 << play);
      const needed = this.#leastStock(ends);
      for (const column of columns) {
        values[row + column + 1] = Math.max(
          values[row + column + 1] ?? 0,
          this.#bestEnd(ends, 0, column),
        );
        if (column >= needed && column < sizes) stockToWin = Math.min(stockToWin, column + 1);
      }
      if (hasJoker) this.#offerAfterJoker(ends);
      positions += ends;
    }
    this.#stockToWin[remnant] = stockToWin;
    const stop = this.#bonuses[remnant] ?? 0;
    if (this.#root.jokers === 1) this.#settle(row, stop, false);
    this.#settle(this.#root.jokers === 1 ? row + sizes : row, stop, hasJoker);
    return positions;
  }

  /** Adds the other choices to a row's runs after a draw: stop, draw again, or play a joker. */
  #settle(start: number, stop: number, withJoker: boolean): void {
    const values = this.#values;
    const afterJoker = this.#afterJoker;
    const { joker, draw } = this.#worth;
    const sizes = this.#sizes;
    let best = 0;
    for (let size = 0; size < sizes; size++, stop -= draw) {
      const drawn = values[start + size] ?? 0;
      if (stop > best) best = stop;
      // A maximum without a branch, as in `bestEnd`.
      best += (drawn - best) & ~((drawn - best) >> 31);
      if (withJoker) {
        const gain = (afterJoker[size] ?? 0) + joker - best;
        best += gain & ~(gain >> 31);
        afterJoker[size] = 0;
      }
      values[start + size] = best;
    }
  }
}

function inPairs(halves: Int16Array): Int32Array {
  return new Int32Array(halves.buffer, halves.byteOffset, halves.length / 2);
}
