import { rulesKey, type RulesChoice } from '@longrun/engine';
import { ref, shallowRef, watch, type Ref } from 'vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { askSolver } from '../solver/ask.ts';
import { addTrial, NO_ODDS, SAMPLE, type Odds } from './odds.ts';

/** By rules, so that Undo, or coming back from a game, goes on from what is known. */
const known = new Map<string, Odds>();

/** Tries deals from 1 up in the worker, one at a time, so that a change stops it at the next. */
export function useOdds(getChoice: () => RulesChoice | null): {
  odds: Ref<Odds>;
  fault: Ref<string>;
} {
  const odds = shallowRef(NO_ODDS);
  const fault = ref('');
  let asked: Promise<unknown> = Promise.resolve();

  async function survey(choice: RulesChoice, isStale: () => boolean): Promise<void> {
    // Quick taps would else queue a deal each, ahead of the layout on show.
    await asked;
    while (!isStale() && odds.value.deals < SAMPLE) {
      const trial = await askSolver('tryDeal', choice, odds.value.deals + 1);
      if (isStale()) return;
      odds.value = addTrial(odds.value, trial);
      known.set(rulesKey(choice), odds.value);
    }
  }

  watch(
    getChoice,
    (choice, _before, onCleanup) => {
      let stale = false;
      onCleanup(() => (stale = true));
      fault.value = '';
      odds.value = (choice && known.get(rulesKey(choice))) ?? NO_ODDS;
      if (!choice) return;
      asked = survey(choice, () => stale).catch((error: unknown) => {
        if (!stale) fault.value = explainFailure(error);
      });
    },
    { immediate: true },
  );
  return { odds, fault };
}
