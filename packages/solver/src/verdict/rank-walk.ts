// Without a stock, the cards left must be one walk round the ring of thirteen ranks. Link `n` joins
// rank `n` to the next. A walk enters and leaves each rank once for each of its cards, except at
// its two ends; and as the ring is odd, that fixes how often it crosses every link. The last rank
// is not known, but it changes each count by at most one. Sets of ranks or links are bits.
import { RANKS } from '../ranks.ts';

export const ALL_RANKS = 0x1fff;

/** Turns a set round the ring by some places. */
function turned(set: number, places: number): number {
  return ((set << places) | (set >> (RANKS - places))) & ALL_RANKS;
}

/** The last ranks with which a walk crosses `link` once more than `leastCrossings` says. */
export function endsCrossing(link: number): number {
  return turned(0b1010101010100, link);
}

/** How often a walk from `top` through the cards counted crosses a link, or one less. */
export function leastCrossings(counts: ArrayLike<number>, top: number, link: number): number {
  let twice = -1;
  for (let step = 0; step < RANKS; step++) {
    const rank = (link + 1 + step) % RANKS;
    const visits = 2 * (counts[rank] ?? 0) + Number(rank === top);
    twice += step % 2 === 0 ? visits : -visits;
  }
  return twice >> 1;
}
