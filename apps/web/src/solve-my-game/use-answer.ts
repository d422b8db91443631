// Asks the solver about the position in hand: for a whole line if every card is known, else for advice.
import { playAll, resumeGame, viewPosition } from '@longrun/engine';
import type { BestScore, Solution } from '@longrun/solver';
import { ref, shallowRef, watch, type Ref } from 'vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { askSolver } from '../solver/ask.ts';
import { findCells, isAllKnown, type Progress } from './follow.ts';
import { kept, type SolveState } from './kept-entry.ts';

const SLOW_MS = 1000;

/** `line` has the cells to move, in turn: a whole way to the goal, or the one advised move. */
export type Answer = { readonly line: readonly number[] } & (
  | { readonly kind: 'win'; readonly solution: Solution }
  | { readonly kind: 'score'; readonly best: BestScore }
  | { readonly kind: 'advice'; readonly chances: readonly { cell: number; chance: number }[] }
  | { readonly kind: 'failure'; readonly text: string }
);

async function askAbout(progress: Progress, goal: SolveState['goal']): Promise<Answer> {
  const { opening, position, moves } = progress;
  if (!isAllKnown(position)) {
    const stock = position.stock.map((card) => (card === 'unseen' ? null : card));
    const advice = await askSolver('advice', viewPosition(position), { stock });
    const chances = advice.moves.flatMap(({ move, chance }) =>
      findCells(progress, [move]).map((cell) => ({ cell, chance })),
    );
    return { kind: 'advice', chances, line: chances.slice(0, 1).map(({ cell }) => cell) };
  }
  const game = playAll(resumeGame(opening, { jokers: 0, undo: false }), moves);
  if (goal === 'score') {
    const best = await askSolver('bestScore', game);
    return { kind: goal, best, line: findCells(progress, best.moves) };
  }
  const solution = await askSolver('solve', game, { shortest: true });
  return { kind: goal, solution, line: findCells(progress, solution.moves) };
}

function listMoved({ steps }: Progress): number[] {
  return steps.flatMap((step) => ('moved' in step ? [step.moved] : []));
}

/** The answer is null while it is being worked out, and while a card has to be named first. */
export function useAnswer(progress: Readonly<Ref<Progress>>): {
  answer: Readonly<Ref<Answer | null>>;
  isSlow: Readonly<Ref<boolean>>;
} {
  const answer = shallowRef<Answer | null>(null);
  const isSlow = ref(false);
  /** The last whole line, which holds for as long as the player keeps to it. */
  let plan: { key: string; from: number; path: number[]; answer: Answer } | undefined;

  watch(
    [progress, () => kept.value.goal],
    async ([now, goal], _before, onCleanup) => {
      const [key, moved] = [JSON.stringify([now.opening, goal]), listMoved(now)];
      const { path = [], from = 0 } = plan ?? {};
      isSlow.value = false;
      if (
        plan?.key === key &&
        moved.length >= from &&
        moved.every((cell, at) => cell === path[at])
      ) {
        answer.value = { ...plan.answer, line: path.slice(moved.length) };
        return;
      }
      answer.value = null;
      if (now.asked !== null) return;

      const asking = new AbortController();
      const timer = setTimeout(() => (isSlow.value = true), SLOW_MS);
      const stop = (): void => {
        asking.abort();
        clearTimeout(timer);
      };
      onCleanup(stop);
      const found = await askAbout(now, goal).catch((error: unknown): Answer => ({
        kind: 'failure',
        text: explainFailure(error),
        line: [],
      }));
      if (asking.signal.aborted) return;
      stop();
      [answer.value, isSlow.value] = [found, false];
      if (found.kind === goal)
        plan = { key, from: moved.length, path: [...moved, ...found.line], answer: found };
    },
    { immediate: true },
  );
  return { answer, isSlow };
}
