import { fromRecord } from '@longrun/engine';
import { computed, onUnmounted, ref, shallowReactive, watch, type Ref } from 'vue';
import { askSolver } from '../solver/ask.ts';
import { readAccuracies, saveAccuracy } from '../storage/accuracies.ts';
import type { PastGame } from '../storage/past-game.ts';

interface Accuracies {
  /** By game id. */
  readonly accuracies: ReadonlyMap<string, number | null>;
  /** How many of the games are still to be worked out. */
  readonly waiting: Readonly<Ref<number>>;
}

/** Works out what is missing, newest game first, for as long as the statistics are open. */
export function useAccuracies(games: Readonly<Ref<readonly PastGame[]>>): Accuracies {
  const accuracies = shallowReactive(new Map<string, number | null>());
  const loaded = ref(false);
  const missing = computed(() =>
    loaded.value ? games.value.filter(({ id, record }) => record && !accuracies.has(id)) : [],
  );
  let busy = false;
  let closed = false;

  async function measure({ id, record }: PastGame): Promise<void> {
    const { accuracy } = await askSolver('fairReview', fromRecord(record));
    accuracies.set(id, accuracy);
    await saveAccuracy(id, accuracy);
  }

  async function measureMissing(): Promise<void> {
    if (busy) return;
    busy = true;
    for (let next = missing.value.at(-1); next && !closed; next = missing.value.at(-1)) {
      const { id } = next;
      // A game that fails is left out of the chart, and tried again at the next visit.
      await measure(next).catch(() => accuracies.has(id) || accuracies.set(id, null));
    }
    busy = false;
  }

  watch(missing, measureMissing);
  onUnmounted(() => (closed = true));
  readAccuracies().then(
    (stored) => {
      for (const [id, accuracy] of stored) accuracies.set(id, accuracy);
      loaded.value = true;
    },
    // The dialog reads the same store, and says why it cannot.
    () => undefined,
  );
  return { accuracies, waiting: computed(() => missing.value.length) };
}
