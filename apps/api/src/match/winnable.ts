import { toRulesChoice, GameError, type RulesChoice } from '@longrun/engine';
import type { Difficulty } from '@longrun/solver';
import type { Env } from '../env.ts';
import { askSolver } from '../solver/ask.ts';

/** Throws `bad-rules` for house rules under which hardly any deal can be won. */
export async function findWinnableDeal(
  env: Env,
  choice: RulesChoice,
  difficulty?: Difficulty,
): Promise<number> {
  if (!choice.rules) return askSolver(env, 'winnableDeal', choice.variant, { difficulty });
  const found = await askSolver(env, 'houseDeal', toRulesChoice(choice), { difficulty });
  if (typeof found === 'number') return found;
  throw new GameError(found.code, found.message, found.detail);
}
