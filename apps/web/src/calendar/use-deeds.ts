import { onUnmounted, ref, shallowRef, type Ref } from 'vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { onHistoryChanged, readHistory } from '../storage/history.ts';
import { listDeeds, type Deeds } from './deeds.ts';

/** Outlives each dialog, so that the next one opens with its marks in place. */
const deeds = shallowRef(listDeeds([]));

export function useDeeds(): { deeds: Readonly<Ref<Deeds>>; fault: Readonly<Ref<string>> } {
  const fault = ref('');
  function read(): void {
    readHistory().then(
      (games) => (deeds.value = listDeeds(games)),
      (error: unknown) => (fault.value = explainFailure(error)),
    );
  }
  read();
  onUnmounted(onHistoryChanged(read));
  return { deeds, fault };
}
