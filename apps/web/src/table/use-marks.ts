import { newGame, type Game } from '@longrun/engine';
import type { Par, Result } from '@longrun/scoring';
import type { Difficulty } from '@longrun/solver';
import { ref, shallowRef, watch, type Ref } from 'vue';
import { askSolver } from '../solver/ask.ts';

/** What a score is measured against. Each is null until it is known. */
export interface Marks {
  readonly coach: Result | null;
  readonly par: Par | null;
  /** It comes last, and only for a deal that can be won. */
  readonly difficulty?: Difficulty | null;
}

/** There are no marks while `readGame` gives none, as for a daily that is still open. */
export function useMarks(
  readGame: () => Game | null,
  findPar = (game: Game): Promise<Par> => askSolver('bestScore', newGame(game.setup)),
): { marks: Readonly<Ref<Marks | null>>; failed: Readonly<Ref<boolean>> } {
  const marks = shallowRef<Marks | null>(null);
  const failed = ref(false);

  async function measure(game: Game): Promise<void> {
    marks.value = { coach: null, par: null };
    const par = await findPar(game);
    marks.value = { coach: null, par };
    marks.value = { coach: await askSolver('coachResult', newGame(game.setup)), par };
    marks.value = { ...marks.value, difficulty: await askSolver('difficulty', game) };
  }

  watch(
    readGame,
    (game) => {
      if (game && !marks.value) measure(game).catch(() => (failed.value = true));
    },
    { immediate: true },
  );
  return { marks, failed };
}
