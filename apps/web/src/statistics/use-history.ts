import { onUnmounted, ref, shallowRef, type Ref } from 'vue';
import { archiveFinished } from '../casual/archive.ts';
import { explainFailure } from '../shell/explain-failure.ts';
import { onHistoryChanged, readHistory } from '../storage/history.ts';
import type { PastGame } from '../storage/past-game.ts';

interface History {
  /** Oldest first. Null until they have been read. */
  readonly games: Readonly<Ref<readonly PastGame[] | null>>;
  readonly fault: Readonly<Ref<string>>;
}

/** The finished games, the one that has just ended too, read again whenever they change. */
export function useHistory(): History {
  const games = shallowRef<PastGame[] | null>(null);
  const fault = ref('');
  const archived = archiveFinished();

  function load(): void {
    archived.then(readHistory).then(
      (read) => (games.value = read),
      (error: unknown) => (fault.value = explainFailure(error)),
    );
  }

  load();
  onUnmounted(onHistoryChanged(load));
  return { games, fault };
}
