import { toRulesChoice, GameError, parseDeal, randomDeal, type RulesSource } from '@longrun/engine';
import { findThird, type Difficulty } from './difficulty.ts';
import { listWinnableGames } from './verdict/winnable-games.ts';

interface WinnableOptions {
  readonly difficulty?: Difficulty | undefined;
  /** The first deal to try. By default, a random one. */
  readonly from?: number | undefined;
}

/** A layout may be so easy that most deals rate alike, and then it has no thirds. */
const MOST_RATED = 60;

/**
 * The first deal at or after `from` that is proved winnable without a joker, and is of the
 * difficulty asked for. After the last deal comes deal 1. Under house rules the search is bounded:
 * it settles for another difficulty if it must, and throws if it finds no winnable deal at all.
 */
export function winnableDeal(rules: RulesSource, options: WinnableOptions = {}): number {
  const { difficulty, from = randomDeal() } = options;
  if (![undefined, 'easy', 'medium', 'hard'].includes(difficulty)) {
    throw new GameError('bad-options', 'A difficulty is “easy”, “medium” or “hard”.', {
      reason: 'bad-difficulty',
    });
  }
  const choice = toRulesChoice(rules);
  const search = { tried: 0 };
  const others: number[] = [];
  for (const game of listWinnableGames(choice, parseDeal(from), search)) {
    const deal = game.setup.deal as number;
    if (difficulty === undefined || findThird(game) === difficulty) return deal;
    if (others.push(deal) === MOST_RATED && choice.rules) break;
  }
  if (others[0] !== undefined) return others[0];
  throw new GameError(
    'bad-rules',
    `No winnable deal turned up among ${search.tried} under these rules. Try fewer cards, or let runs wrap from king to ace.`,
    { reason: 'no-winnable-deal', tried: search.tried },
  );
}
