import type { View } from '@longrun/engine';
import { explainHint, explainNoHint } from '@longrun/words';
import { runTask } from '../solver/workers.ts';
import type { ShownHint } from '../table/table-state.ts';

/** Only the view goes to the solver, so it cannot peek. */
export async function findHint(view: View): Promise<ShownHint> {
  const hint = await runTask('hint', [view]);
  return {
    move: hint?.move ?? null,
    reason: hint ? explainHint(hint.detail) : explainNoHint(view),
  };
}
