import {
  GameError,
  MAX_DEAL,
  newGame,
  parseDeal,
  randomDeal,
  type VariantId,
} from '@longrun/engine';
import { thirdOf, type Difficulty } from './difficulty.ts';
import { solve } from './solve.ts';

interface WinnableOptions {
  readonly difficulty?: Difficulty | undefined;
  /** The first deal to try. By default, a random one. */
  readonly from?: number | undefined;
}

/**
 * The first deal at or after `from` that is proved winnable without a joker, and is of the
 * difficulty asked for. After the last deal comes deal 1.
 */
export function winnableDeal(variant: VariantId, options: WinnableOptions = {}): number {
  const { difficulty, from = randomDeal() } = options;
  if (![undefined, 'easy', 'medium', 'hard'].includes(difficulty)) {
    throw new GameError('bad-options', 'A difficulty is “easy”, “medium” or “hard”.', {
      reason: 'bad-difficulty',
    });
  }
  for (let deal = parseDeal(from); ; deal = (deal % MAX_DEAL) + 1) {
    const game = newGame({ variant, deal });
    if (solve(game).verdict !== 'winnable') continue;
    if (difficulty === undefined || thirdOf(game) === difficulty) return deal;
  }
}
