import { GameError } from '@longrun/engine';

export interface BudgetOption {
  /** The most positions to search before a result is marked as not exact. */
  readonly budget?: number | undefined;
}

export function readBudget({ budget }: BudgetOption): number | undefined {
  if (budget === undefined || budget === Infinity || (Number.isInteger(budget) && budget >= 0)) {
    return budget;
  }
  throw new GameError('bad-options', 'A budget is a whole number of positions, 0 or more.', {
    reason: 'bad-budget',
  });
}
