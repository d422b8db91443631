import { playAll, view, type Game, type Move } from '@longrun/engine';
import { compareResults, resultOf, type Par } from '@longrun/scoring';
import type { Review } from '@longrun/solver';

/** A line of the solver's from the chosen move. */
export interface Sideline {
  /** The best result under the game's options, or a win without a joker. */
  readonly kind: 'best' | 'winning';
  readonly moves: readonly Move[];
  /** The result at its last move. */
  readonly end: Par;
  /** How many of its moves are on the table. */
  readonly shown: number;
}

/** The best result from the position after so many of the game's own moves. */
export function findReachable(review: Review, moves: number): Par {
  return review.steps[moves - 1]?.reachable ?? review.par;
}

/** At the move that lost the win, the line that keeps it, unless the best line does that too. */
export function findWinningLine(review: Review, position: Game): Sideline | null {
  if (review.lostAt !== position.moves.length) return null;
  const moves = review.betterLine;
  const end = { ...resultOf(playAll(position, moves)), exact: true };
  const best = findReachable(review, review.lostAt);
  const isBest = best.won && compareResults(position.setup, end, best) === 0;
  return isBest && view(position).jokersLeft === 0
    ? null
    : { kind: 'winning', moves, end, shown: 0 };
}
