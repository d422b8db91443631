import { play, playAll, randomDeal, type Game, type Move } from '@longrun/engine';
import { isFinished, nameChallengeGame } from '@longrun/match';
import { meets, type Challenge } from '@longrun/solver';
import { computed, onUnmounted, ref, watch, type Ref } from 'vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { warn } from '../shell/warnings.ts';
import { addToHistory } from '../storage/history.ts';
import { readGameFields } from '../storage/past-game.ts';
import { noteCardsSeen } from '../storage/seen-cards.ts';
import { findTry, saveTry, type SavedTry } from './tries.ts';

const STEP_MS = 800;

export interface ChallengeTry {
  /** Changes whenever the cards are dealt again. */
  readonly id: Readonly<Ref<string>>;
  /** On the table: the player's own, or the one that they are watching. */
  readonly game: Readonly<Ref<Game>>;
  readonly watching: Readonly<Ref<boolean>>;
  /** Throws the engine's refusal. */
  readonly makeMove: (move: Move) => void;
  readonly tryAgain: () => void;
  /** Plays the proving line a move at a time, and leaves the player's own try as it is. */
  readonly watchWay: () => void;
  readonly stopWatching: () => void;
}

/** It counts in no statistics, since a goal often gives up the win. */
function archive(challenge: Challenge, { attempt, helped }: SavedTry, game: Game): Promise<void> {
  return addToHistory({
    ...readGameFields(isFinished({ game }) ? game : play(game, 'resign')),
    ...{ id: nameChallengeGame(challenge, attempt), finishedAt: Date.now() },
    ...{ fresh: false, helped, daily: null, shareOfPar: null },
  });
}

export function useChallengeTry(challenge: Challenge): ChallengeTry {
  const { number, goal, game: opening, moves: way } = challenge;
  const begin = (helped: boolean): SavedTry => ({
    ...{ number, attempt: randomDeal().toString(36), moves: [], helped },
  });
  const untouched = begin(false);
  const saved = computed(() => findTry(number) ?? untouched);
  const own = computed<Game>((before) => {
    const { moves } = saved.value;
    if (before?.moves.join() === moves.join()) return before;
    try {
      return playAll(opening, moves);
    } catch {
      return opening;
    }
  });
  const watched = ref<number | null>(null);
  let timer: ReturnType<typeof setInterval> | undefined;

  function stopWatching(): void {
    clearInterval(timer);
    watched.value = null;
  }

  function watchWay(): void {
    stopWatching();
    saveTry({ ...saved.value, helped: true });
    watched.value = 0;
    timer = setInterval(
      () => (watched.value = Math.min(way.length, (watched.value ?? 0) + 1)),
      STEP_MS,
    );
  }

  watch(
    own,
    (game) => {
      if (!meets(game, goal)) return;
      archive(challenge, saved.value, game).catch((error: unknown) => warn(explainFailure(error)));
    },
    { immediate: true },
  );
  onUnmounted(stopWatching);

  return {
    id: computed(() => (watched.value === null ? saved.value.attempt : 'way')),
    game: computed(() =>
      watched.value === null ? own.value : playAll(opening, way.slice(0, watched.value)),
    ),
    watching: computed(() => watched.value !== null),
    watchWay,
    stopWatching,
    makeMove(move) {
      const { moves } = play(own.value, move);
      saveTry({ ...saved.value, moves });
      if (moves.length === 1) noteCardsSeen(opening);
    },
    tryAgain() {
      stopWatching();
      saveTry(begin(saved.value.helped));
    },
  };
}
