import { isOver } from '@longrun/engine';
import { computed, onWatcherCleanup, ref, watch, type Ref } from 'vue';
import { still } from '../settings/appearance.ts';
import { settings } from '../settings/settings.ts';
import { maySheetReopen } from '../shell/sheets.ts';
import type { TableState } from './table-state.ts';

// The pause lets the last card land.
const PAUSE_MS = 500;
const CASCADE_PAUSE_MS = 1600;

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
      const pause = last === 'won' && !still.value && !settings.calm ? CASCADE_PAUSE_MS : PAUSE_MS;
      const timer = setTimeout(() => (shown.value = true), last ? pause : 0);
      onWatcherCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return shown;
}
