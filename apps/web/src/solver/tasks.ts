// What the page may ask of the solver. This file runs in the worker alone.
import { GameError, newGame, playAll, view, type Game, type View } from '@longrun/engine';
import type { HoleMarks } from '@longrun/match';
import { resultOf, type Result } from '@longrun/scoring';
import { bestScore, coachGame, hint, review, solve, winnableDeal } from '@longrun/solver';
import { advice, coachGoal, fairReview, findPuzzle, judgePuzzle, puzzle } from '@longrun/solver';
import { challenge, difficulty, type FairReview, type Hint } from '@longrun/solver';
import { tryDeal } from './try-deal.ts';

/**
 * How many standing moves lie between a game and the last position that could be won: 0 if it
 * still can, or may; null if the deal never could. While a joker is left, winning means without
 * one. Once none is, a joker that undoing gives back may be played again.
 */
function movesSinceWinnable(game: Game): number | null {
  const { setup, line } = game;
  const opening = newGame(setup);
  const useJokers = view(game).jokersLeft === 0;
  for (let kept = line.length; kept >= 0; kept--) {
    const { verdict } = solve(playAll(opening, line.slice(0, kept)), { useJokers });
    if (verdict !== 'unwinnable') return line.length - kept;
  }
  return null;
}

/** Null where hardly any deal can be won. An error would lose its code on the way to the page. */
function seekWinnableDeal(...args: Parameters<typeof winnableDeal>): number | null {
  try {
    return winnableDeal(...args);
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}

function markHole(opening: Game): HoleMarks {
  const { won, score, exact } = bestScore(opening);
  return { coach: resultOf(coachGame(opening)), par: { won, score, exact } };
}

export const TASKS = {
  advice,
  bestScore,
  difficulty,
  challenge,
  coachResult: (game: Game): Result => resultOf(coachGame(game)),
  // A function reaches the worker only as an argument of its own.
  fairReview: (game: Game, onProgress?: (share: number) => void): FairReview =>
    fairReview(game, { onProgress }),
  hint: (seen: View): Hint | null => hint(seen, { goal: coachGoal(seen) }),
  markHole,
  findPuzzle,
  judgePuzzle,
  movesSinceWinnable,
  puzzle,
  review,
  seekWinnableDeal,
  solve,
  tryDeal,
};

export type Tasks = typeof TASKS;
