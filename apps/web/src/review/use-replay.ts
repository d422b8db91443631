import { newGame, playAll, type Game } from '@longrun/engine';
import type { Review } from '@longrun/solver';
import { say } from '@longrun/words/review';
import { computed, onUnmounted, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { askSolver } from '../solver/ask.ts';
import { findWinningLine, type Sideline } from './sideline.ts';

const MOVE_MS = 700;

/** How the table opens. Without a move, it opens at the one that lost the win. */
export interface ReplayStart {
  readonly at: number | null;
  readonly allKnown: boolean;
}

export interface Replay {
  /** Whether the hidden cards are shown, and moves are judged with them. */
  readonly allKnown: Readonly<Ref<boolean>>;
  /** The answer to the last tap, until the next. */
  readonly notice: Ref<string>;
  /** How many of the game's own moves are on the table. */
  readonly at: Readonly<Ref<number>>;
  readonly sideline: Readonly<Ref<Sideline | null>>;
  readonly position: ComputedRef<Game>;
  readonly winningLine: ComputedRef<Sideline | null>;
  readonly running: Readonly<Ref<boolean>>;
  readonly goTo: (moves: number) => void;
  readonly step: (by: number) => void;
  readonly toggleAllKnown: () => void;
  readonly toggleRunning: () => void;
  readonly showLine: (line: Sideline) => void;
  readonly showBestLine: () => Promise<void>;
}

export function useReplay(
  game: Game,
  review: Readonly<Ref<Review | null>>,
  start: ReplayStart,
): Replay {
  const opening = newGame(game.setup);
  const allKnown = ref(start.allKnown);
  const notice = ref('');
  const at = ref(start.at ?? 0);
  const sideline = shallowRef<Sideline | null>(null);
  const running = ref(false);
  let timer: ReturnType<typeof setInterval> | undefined;
  /** Counts the player's actions, so that an answer which comes after the next one is dropped. */
  let actions = 0;

  const position = computed(() =>
    playAll(opening, [
      ...game.moves.slice(0, at.value),
      ...(sideline.value?.moves.slice(0, sideline.value.shown) ?? []),
    ]),
  );

  const winningLine = computed(() =>
    review.value && allKnown.value && !sideline.value
      ? findWinningLine(review.value, position.value)
      : null,
  );

  function stop(): void {
    actions += 1;
    notice.value = '';
    running.value = false;
    clearInterval(timer);
  }

  /** Tells whether there is any further to go. */
  function shift(by: number): boolean {
    const line = sideline.value;
    const length = (line ?? game).moves.length;
    const to = Math.max(0, Math.min(length, (line?.shown ?? at.value) + by));
    if (line) sideline.value = { ...line, shown: to };
    else at.value = to;
    return to < length;
  }

  function run(): void {
    stop();
    if (!shift(0)) shift(-Infinity);
    running.value = true;
    timer = setInterval(() => {
      if (!shift(1)) stop();
    }, MOVE_MS);
  }

  function goTo(moves: number): void {
    stop();
    sideline.value = null;
    at.value = moves;
  }

  function showLine(line: Sideline): void {
    sideline.value = line;
    allKnown.value = true;
    run();
  }

  async function showBestLine(): Promise<void> {
    stop();
    const asked = actions;
    notice.value = say('seeking-line');
    try {
      const par = at.value === 0 ? review.value?.par : undefined;
      const { moves, ...end } = par ?? (await askSolver('bestScore', position.value));
      if (actions === asked) showLine({ kind: 'best', moves, end, shown: 0 });
    } catch (error) {
      if (actions === asked) notice.value = (error as Error).message;
    }
  }

  function toggleAllKnown(): void {
    goTo(at.value);
    allKnown.value = !allKnown.value;
  }

  watch(
    review,
    (found) => {
      if (actions === 0) at.value = start.at ?? found?.lostAt ?? 0;
    },
    { immediate: true },
  );
  onUnmounted(stop);

  const step = (by: number): void => {
    stop();
    shift(by);
  };
  const toggleRunning = (): void => (running.value ? stop() : run());
  return {
    allKnown,
    notice,
    at,
    sideline,
    position,
    winningLine,
    running,
    goTo,
    step,
    toggleAllKnown,
    toggleRunning,
    showLine,
    showBestLine,
  };
}
