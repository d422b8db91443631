import { newGame, view, type RulesChoice } from '@longrun/engine';
import { coachGame, solve, type Verdict } from '@longrun/solver';

export interface Trial {
  readonly verdict: Verdict;
  readonly coachWon: boolean;
}

/** Positions. One hard deal must not hold up the figures of the layout that is drawn next. */
const BUDGET = 2_000_000;

/** Whether a deal can be won without a joker, and whether the coach wins it. */
export function tryDeal(choice: RulesChoice, deal: number): Trial {
  const game = newGame({ ...choice, deal, jokers: 0 });
  const { verdict } = solve(game, { budget: BUDGET });
  const coachWon = verdict !== 'unwinnable' && view(coachGame(game)).status === 'won';
  return { verdict: coachWon ? 'winnable' : verdict, coachWon };
}
