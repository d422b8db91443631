import { view, type Game } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { computed, type ComputedRef, type Ref } from 'vue';
import { findRedo } from './redo.ts';
import type { TableState } from './table-state.ts';

/** The table of a game that is played in this browser. */
export function useTableState(
  id: Readonly<Ref<string>>,
  game: Readonly<Ref<Game>>,
): ComputedRef<TableState> {
  return computed<TableState & { told: number }>((before) => ({
    id: id.value,
    view: view(game.value),
    score: score(game.value),
    events: before?.id === id.value ? game.value.events.slice(before.told) : [],
    redo: findRedo(game.value.moves),
    told: game.value.events.length,
  }));
}
