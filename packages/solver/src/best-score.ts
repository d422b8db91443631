import type { Game, TableMove } from '@longrun/engine';
import { schemeOf, type Par } from '@longrun/scoring';
import { analyse } from './par/analysis.ts';
import { readBudget, type BudgetOption } from './budget.ts';
import { toPosition } from './par/position.ts';
import { analyseBySearch } from './par/searched-analysis.ts';

export interface BestScore extends Par {
  /** A line from the game's present position to that result. It stops where stopping is best. */
  readonly moves: TableMove[];
}

/**
 * The best final result that the game can still reach, with every card known and without an undo.
 * The score includes what is already earned and paid.
 */
export function bestScore(game: Game, options: BudgetOption = {}): BestScore {
  const position = toPosition(game);
  // A table is quickest on our own layouts. On others it can take a hundred times as long as a sweep.
  const method = position.variant.house?.layout === undefined ? analyse : analyseBySearch;
  const analysis = method(position, schemeOf(game.setup), readBudget(options));
  return { ...analysis.best(position), moves: [...analysis.bestLine(position)] };
}
