// What lies at each of the thirteen ranks: how many cards are unseen or exposed, what each exposed
// card is holding down, and where the run stands. The ring reads these rank by rank.
import { lowestBit, RANKS } from '../../ranks.ts';
import { DRAWING, ROLES, type Peaks } from './peaks.ts';

const COUNTS = 0;
const CARD = COUNTS + 5 * 4;
const PAIR = CARD + ROLES * 3;
const TOP = PAIR + 3 * 5;
export const MARK_KINDS: number = TOP + 2 * 3;

/** A mark is its kind above this many bits, which hold its rank. */
export const RANK_BITS = 4;

/** Each rank, each of ten exposed cards, each pair of them, and the top of the waste. */
export const MOST_MARKS: number = RANKS + 10 + 9 + 1;

/** Writes the marks of a position in which a card is about to be seen, and returns their number. */
export function readMarks(game: Peaks, marks: Int32Array): number {
  const { ranks, rows, covers, beneath, unseen, exposed, turning, left, top } = game;
  for (let rank = 0; rank < RANKS; rank++) marks[rank] = 0;
  let count = RANKS;
  for (let rest = exposed; rest !== 0; rest &= rest - 1) {
    const slot = lowestBit(rest);
    const rank = ranks[slot] ?? 0;
    marks[rank] = (marks[rank] ?? 0) + 1;
    // Cards that this one shares with another that is exposed too.
    let shared = 0;
    for (let below = beneath[slot] ?? 0; below !== 0; below &= below - 1) {
      const other = (covers[lowestBit(below)] ?? 0) & left & ~(1 << slot);
      if ((other & exposed) === 0) continue;
      shared++;
      // The pair is marked once, from its left card, if their ranks are two apart at most.
      const gap = ((ranks[lowestBit(other)] ?? 0) - rank + RANKS + 2) % RANKS;
      if (other > 1 << slot && gap < 5) {
        marks[count++] = ((PAIR + ((rows[slot] ?? 0) - 1) * 5 + gap) << RANK_BITS) | rank;
      }
    }
    marks[count++] = ((CARD + game.findRole(slot) * 3 + shared) << RANK_BITS) | rank;
  }
  for (let rank = 0; rank < RANKS; rank++) {
    const kind = COUNTS + (unseen[rank] ?? 0) * 4 + Math.min(3, marks[rank] ?? 0);
    marks[rank] = (kind << RANK_BITS) | rank;
  }
  if (top !== DRAWING) {
    const second = Math.min(1, turning & (turning - 1));
    marks[count++] = ((TOP + second * 3 + (rows[lowestBit(turning)] ?? 0)) << RANK_BITS) | top;
  }
  return count;
}
