import type { View } from '@longrun/engine';
import { say } from '@longrun/words/casual';
import { say as sayOfTable } from '@longrun/words/table';
import { shallowRef, watch, type Ref } from 'vue';
import type { ShownHint } from '../table/table-state.ts';
import { markHelped } from './casual-game.ts';

/** A hint is mostly quicker, but the first has to load the solver. */
const PATIENCE_MS = 250;

/** The hint for the present view. */
export function useHint(
  view: Readonly<Ref<View>>,
  onHelp = markHelped,
): {
  advice: Ref<ShownHint | null>;
  askHint: () => Promise<void>;
} {
  const advice = shallowRef<ShownHint | null>(null);
  watch(view, () => (advice.value = null));

  async function askHint(): Promise<void> {
    const asked = view.value;
    const showWait = (): void => {
      if (view.value === asked) advice.value = { move: null, reason: sayOfTable('seeking-hint') };
    };
    const timer = setTimeout(showWait, PATIENCE_MS);
    const found = await import('./hint.ts')
      .then(({ findHint }) => findHint(asked))
      .catch(() => ({ move: null, reason: say('solver-not-loaded') }));
    clearTimeout(timer);
    if (view.value !== asked) return;
    if (found.move) onHelp();
    advice.value = found;
  }

  return { advice, askHint };
}
