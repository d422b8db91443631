// What the stock offers, by the number of draws made.
import { ANY_RANK, lowestBit } from '../ranks.ts';
import { evenUnit, oddUnit } from './rank-supply.ts';

/** More draws than any stock allows, even with a joker for each card added to it. */
export const NEVER = 63;

/** The length of a row of ranks, in bytes and in words. */
const ROW = 16;
const ROW_WORDS = 4;

/** By draws made, the waste's top and a rank, four bits each: the draws after which that rank fits. */
export const playableAt: Int8Array = new Int8Array((NEVER + 1) * ROW * ROW);

/** The ranks still in the stock, packed as rank-supply.ts counts them. */
export const stockEvens: Int32Array = new Int32Array(NEVER + 1);
export const stockOdds: Int32Array = new Int32Array(NEVER + 1);

/** The row of a waste on which nothing fits. */
const waiting = new Int8Array(ROW);
const waitingWords = new Int32Array(waiting.buffer);
const playableWords = new Int32Array(playableAt.buffer);

function markRanks(table: Int8Array, start: number, ranks: number, at: number): void {
  for (let rest = ranks; rest !== 0; rest &= rest - 1) table[start + lowestBit(rest)] = at;
}

export function layOutStock(stock: readonly number[], fitting: Int32Array): void {
  waiting.fill(NEVER);
  stockEvens[stock.length] = stockOdds[stock.length] = 0;
  for (let drawn = stock.length; drawn >= 0; drawn--) {
    const card = stock[drawn];
    if (card !== undefined) {
      markRanks(waiting, 0, fitting[card] ?? 0, drawn + 1);
      stockEvens[drawn] = (stockEvens[drawn + 1] ?? 0) + evenUnit(card);
      stockOdds[drawn] = (stockOdds[drawn + 1] ?? 0) + oddUnit(card);
    }
    for (let top = 0; top <= ANY_RANK; top++) {
      const row = drawn * ROW + top;
      for (let word = 0; word < ROW_WORDS; word++) {
        playableWords[row * ROW_WORDS + word] = waitingWords[word] ?? 0;
      }
      markRanks(playableAt, row * ROW, fitting[top] ?? 0, drawn);
    }
  }
}
