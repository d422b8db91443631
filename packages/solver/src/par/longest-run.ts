// Without a stock a game is one run, so where it cannot be won the best result is the longest run.
import type { Card } from '@longrun/engine';
import { openArena } from './arena.ts';
import type { FoundLine } from './line-search.ts';
import type { Meter } from '../meter.ts';
import type { Position } from './position.ts';
import { fittingRanks, lowestBit, rankIndex, RANKS } from '../ranks.ts';

const MOST_TABLE_BITS = 21;

/** `most` is a length that no run is known to exceed. */
export function findLongestRun(position: Position, most: number, allowance: Meter): FoundLine {
  const { variant, tableau } = position;
  const piles = variant.lines.map((slots) => slots.flatMap((slot) => tableau[slot] ?? []));
  const depth = 1 + Math.max(...piles.map((pile) => pile.length));
  const heights = Int32Array.from(piles, (pile) => pile.length);
  const strides = Float64Array.from(piles, (_, pile) => depth ** pile);
  const ranks = new Int32Array(piles.length * depth).fill(RANKS);
  piles.forEach((cards, pile) => ranks.set(cards.map(rankIndex), pile * depth + 1));
  const fitting = fittingRanks(variant);
  /** For each rank, a bit for each pile that shows it. Empty piles come last. */
  const showing = new Int32Array(RANKS + 1);
  heights.forEach((height, pile) => {
    const rank = ranks[pile * depth + height] ?? 0;
    showing[rank] = (showing[rank] ?? 0) | (1 << pile);
  });

  const bits = Math.min(MOST_TABLE_BITS, Math.ceil(Math.log2(allowance.left + 2)));
  const seen = openArena()(Float64Array, 1 << bits);
  const path = new Int32Array(tableau.length);
  let best = path.slice(0, 0);
  let left = allowance.left;

  /** False once there is no more to do: the run is `most` long, or the allowance is spent. */
  function visit(layout: number, hash: number, top: number, length: number): boolean {
    if (length > best.length) best = path.slice(0, length);
    if (length === most || left-- <= 0) return false;
    for (let wanted = fitting[top] ?? 0; wanted !== 0; wanted &= wanted - 1) {
      const rank = lowestBit(wanted);
      for (let open = showing[rank] ?? 0; open !== 0; open &= open - 1) {
        const pile = lowestBit(open);
        const next = layout + (strides[pile] ?? 0);
        const nextHash =
          (hash + Math.imul(0x9e3779b1 + 2 * pile, (0x85ebca6b << pile) ^ 0x2545f491)) | 0;
        const entry = Math.imul(nextHash + rank, 0x9e3779b1) >>> (32 - bits);
        if (seen[entry] === next * RANKS + rank) continue;
        seen[entry] = next * RANKS + rank;
        const height = (heights[pile] ?? 0) - 1;
        const beneath = ranks[pile * depth + height] ?? 0;
        heights[pile] = height;
        showing[rank] = (showing[rank] ?? 0) ^ (1 << pile);
        showing[beneath] = (showing[beneath] ?? 0) ^ (1 << pile);
        path[length] = pile;
        if (!visit(next, nextHash, rank, length + 1)) return false;
        showing[beneath] = (showing[beneath] ?? 0) ^ (1 << pile);
        showing[rank] = (showing[rank] ?? 0) ^ (1 << pile);
        heights[pile] = height + 1;
      }
    }
    return true;
  }

  const finished = visit(0, 0, rankIndex(position.top), 0);
  allowance.left = Math.max(0, left);
  const moves = Array.from(best, (pile) => piles[pile]?.pop() as Card);
  return { moves, exact: finished || best.length === most };
}
