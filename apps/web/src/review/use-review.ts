import { newGame, playAll, type Game } from '@longrun/engine';
import type { Review } from '@longrun/solver';
import { say } from '@longrun/words/review';
import { computed, onUnmounted, ref, shallowRef, type ComputedRef, type Ref } from 'vue';
import { askSolver } from '../solver/ask.ts';
import { findWinningLine, type Sideline } from './sideline.ts';

const MOVE_MS = 700;

export interface ReviewState {
  readonly review: Readonly<Ref<Review | null>>;
  /** Why there is no review. */
  readonly fault: Readonly<Ref<string>>;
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
  readonly toggleRunning: () => void;
  readonly showLine: (line: Sideline) => void;
  readonly showBestLine: () => Promise<void>;
}

export function useReview(game: Game): ReviewState {
  const opening = newGame(game.setup);
  const review = shallowRef<Review | null>(null);
  const fault = ref('');
  const notice = ref('');
  const at = ref(0);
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
    review.value && !sideline.value ? findWinningLine(review.value, position.value) : null,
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

  askSolver('review', game).then(
    (found) => {
      review.value = found;
      if (actions === 0) at.value = found.lostAt ?? 0;
    },
    (error: unknown) => (fault.value = (error as Error).message),
  );
  onUnmounted(stop);

  const step = (by: number): void => {
    stop();
    shift(by);
  };
  const toggleRunning = (): void => (running.value ? stop() : run());
  return {
    review,
    fault,
    notice,
    at,
    sideline,
    position,
    winningLine,
    running,
    goTo,
    step,
    toggleRunning,
    showLine,
    showBestLine,
  };
}
