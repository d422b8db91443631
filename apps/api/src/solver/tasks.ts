// Everything that the API asks of the solver. Arguments and results travel as JSON.
import { fromRecord, newGame, type GameRecord, type VariantId, type View } from '@longrun/engine';
import type { Par } from '@longrun/scoring';
import * as solver from '@longrun/solver';

async function dealDaily(
  secret: string,
  variant: VariantId,
  date: string,
): Promise<{ deal: number; par: Par }> {
  const deal = await solver.dailyDeal(secret, variant, date);
  const game = newGame({ variant, deal, ...solver.dailyOptions(variant) });
  const { score, won, exact } = solver.bestScore(game);
  return { deal, par: { score, won, exact } };
}

export const TASKS = {
  winnableDeal: (variant: VariantId): number => solver.winnableDeal(variant),
  dailyDeal: dealDaily,
  hint: (view: View): solver.Hint | null => solver.hint(view),
  solve: (record: GameRecord, options: { useJokers: boolean }): solver.Solution =>
    solver.solve(fromRecord(record), options),
  bestScore: (record: GameRecord): solver.BestScore => solver.bestScore(fromRecord(record)),
  review: (record: GameRecord): solver.Review => solver.review(fromRecord(record)),
};

export type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;

export interface Question {
  readonly task: TaskName;
  readonly args: readonly unknown[];
}

/** The task's result, as JSON. */
export async function runTask({ task, args }: Question): Promise<string> {
  const run = TASKS[task] as (...args: readonly unknown[]) => unknown;
  return JSON.stringify(await run(...args));
}
