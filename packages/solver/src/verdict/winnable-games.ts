import { MAX_DEAL, newGame, type Game, type RulesChoice } from '@longrun/engine';
import { DEFAULT_BUDGET, solveWithin } from '../solve.ts';

/** Some layouts can hardly ever be won, so a search for deals must be able to give up. */
export interface DealSearch {
  tried: number;
}

const MOST_DEALS = 5000;
const MOST_POSITIONS = 30_000_000;

/** Under house rules, a deal that takes longer to decide is passed over. */
const HOUSE_BUDGET = 2_000_000;

/** The deals from `from` on that are proved winnable without a joker. After the last comes deal 1. */
export function* listWinnableGames(
  choice: RulesChoice,
  from: number,
  search: DealSearch = { tried: 0 },
): Generator<Game> {
  const budget = choice.rules ? HOUSE_BUDGET : DEFAULT_BUDGET;
  for (let deal = from, spent = 0; ; deal = (deal % MAX_DEAL) + 1) {
    if (choice.rules && (search.tried >= MOST_DEALS || spent >= MOST_POSITIONS)) return;
    const game = newGame({ ...choice, deal });
    const meter = { left: budget };
    const { verdict } = solveWithin(game, false, meter);
    search.tried++;
    spent += budget - meter.left;
    if (verdict === 'winnable') yield game;
  }
}
