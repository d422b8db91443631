import { isOver } from '@longrun/engine';
import { computed, ref, watch, type Ref } from 'vue';
import { maySheetReopen } from '../shell/sheets.ts';
import { findEndingPause, riseAfter } from './ending-pause.ts';
import type { TableState } from './table-state.ts';

/** Whether the end screen is up: it rises when a game ends, and the player may put it away. */
export function useEndScreen(state: Readonly<Ref<TableState | null>>): Ref<boolean> {
  const shown = ref(false);
  const endedId = computed(() =>
    state.value && isOver(state.value.view.status) ? state.value.id : null,
  );
  watch(
    endedId,
    (id, before) => {
      shown.value = false;
      if (id === null || (before === undefined && !maySheetReopen())) return;
      const last = state.value?.events.at(-1)?.type;
      riseAfter(last ? findEndingPause(last === 'won') : 0, () => (shown.value = true));
    },
    { immediate: true },
  );
  return shown;
}
