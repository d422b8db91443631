import { computed, onUnmounted, ref, shallowRef, type Ref } from 'vue';
import { readHistory } from '../storage/history.ts';
import type { PastGame } from '../storage/past-game.ts';

/** The end screen waits no longer than this for a long history. */
const PATIENCE_MS = 300;

interface EarlierGames {
  /** Null until they are read, and for good if they cannot be. */
  readonly earlier: Readonly<Ref<readonly PastGame[] | null>>;
  /** The game itself, which is practice if the history knows of another on its cards. */
  readonly game: Readonly<Ref<PastGame>>;
  readonly waiting: Readonly<Ref<boolean>>;
}

/** The games before one that has ended, whether or not that has reached the history yet. */
export function useEarlierGames(readEnded: () => PastGame): EarlierGames {
  const earlier = shallowRef<PastGame[] | null>(null);
  const repeated = ref(false);
  const waiting = ref(true);
  const timer = setTimeout(() => (waiting.value = false), PATIENCE_MS);
  onUnmounted(() => clearTimeout(timer));

  function keepEarlier(games: PastGame[]): void {
    const index = games.findIndex(({ id }) => id === readEnded().id);
    earlier.value = index < 0 ? games : games.slice(0, index);
    repeated.value = games[index]?.fresh === false;
  }

  // The table already says when storage cannot be used.
  void readHistory()
    .then(keepEarlier, () => undefined)
    .then(() => (waiting.value = false));
  const game = computed(() => (repeated.value ? { ...readEnded(), fresh: false } : readEnded()));
  return { earlier, game, waiting };
}
