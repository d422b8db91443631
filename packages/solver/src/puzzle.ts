import { GameError, MAX_DEAL, type Game, type TableMove } from '@longrun/engine';
import { estimateDifficulty } from './puzzle/estimate.ts';
import { makePuzzle } from './puzzle/make.ts';
import { findBestLine } from './puzzle/tree.ts';

export interface Puzzle {
  readonly number: number;
  /** Late in a deal, with no joker and no card face down. The player is shown its stock too. */
  readonly game: Game;
  /** An estimate, on the scale of a Glicko-2 rating. A later release may estimate it anew. */
  readonly difficulty: number;
  /** A winning line. Every one begins with the same move. */
  readonly solution: TableMove[];
}

/**
 * A position that exactly one of at least three legal moves wins, and no longest run begins with
 * that move. A number from 1 to 2^53 − 1 gives the same position in every release.
 */
export function puzzle(number: number): Puzzle {
  if (!Number.isSafeInteger(number) || number < 1) {
    throw new GameError('bad-options', `A puzzle is a whole number from 1 to ${MAX_DEAL}.`, {
      reason: 'bad-puzzle',
      limit: MAX_DEAL,
    });
  }
  const { game, position } = makePuzzle(number);
  return {
    number,
    game,
    difficulty: estimateDifficulty(position),
    solution: findBestLine(position),
  };
}
