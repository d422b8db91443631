import type { View } from '@longrun/engine';
import { explainHint } from '@longrun/words';
import { say } from '@longrun/words/casual';
import { shallowRef, watch, type Ref } from 'vue';
import { askSolver } from '../solver/ask.ts';
import type { Advice } from '../table/table-state.ts';
import { markHelped } from './casual-game.ts';

/** The hint for the present view. Only the view goes to the solver, so it cannot peek. */
export function useHint(view: Readonly<Ref<View>>): {
  advice: Ref<Advice | null>;
  askHint: () => Promise<void>;
} {
  const advice = shallowRef<Advice | null>(null);
  watch(view, () => (advice.value = null));

  async function askHint(): Promise<void> {
    const asked = view.value;
    try {
      const hint = await askSolver('hint', asked);
      if (view.value !== asked) return;
      if (hint) markHelped();
      advice.value = {
        move: hint?.move ?? null,
        reason: hint ? explainHint(hint.detail) : say('no-hint'),
      };
    } catch (error) {
      advice.value = { move: null, reason: (error as Error).message };
    }
  }

  return { advice, askHint };
}
