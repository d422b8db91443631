import { playAll, type Game, type TableMove } from '@longrun/engine';
import type { Judgement, Puzzle } from '@longrun/solver';
import { computed, onUnmounted, ref, shallowRef, type ComputedRef, type Ref } from 'vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { warn } from '../shell/warnings.ts';
import { askSolver } from '../solver/ask.ts';
import { countTry, progress } from './progress.ts';

const STEP_MS = 900;

export interface PuzzleTry {
  readonly game: ComputedRef<Game>;
  /** Of the moves on the table, or of all but the last few while the solver is still at work. */
  readonly judgement: Readonly<Ref<Judgement>>;
  /** Whether the solution is being shown. */
  readonly guided: Readonly<Ref<boolean>>;
  /** Throws the engine's refusal. After a wrong move the player may play on, to see for themselves. */
  readonly makeMove: (move: TableMove) => void;
  /** Goes back to before the wrong move. */
  readonly takeBack: () => void;
  readonly restart: () => void;
  /** Plays the wrong move and the best way on from it, a move at a time. */
  readonly showFailure: () => void;
  /** Counts as a miss. */
  readonly showSolution: () => void;
}

function restoreMoves({ number, game }: Puzzle): TableMove[] {
  const { inHand } = progress.read();
  try {
    return playAll(game, inHand?.puzzle === number ? inHand.moves : []).line.slice(
      game.line.length,
    );
  } catch {
    return [];
  }
}

export function usePuzzleTry(puzzle: Puzzle): PuzzleTry {
  const { number, difficulty } = puzzle;
  const untouched: Judgement = {
    status: 'open',
    kept: 0,
    solution: puzzle.solution,
    refutation: null,
  };
  const moves = shallowRef<TableMove[]>([]);
  const judgement = shallowRef(untouched);
  const guided = ref(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function judge(line: TableMove[]): Promise<void> {
    const given = await askSolver('judgePuzzle', puzzle, line);
    if (given.status !== 'open') countTry(number, difficulty, given.status === 'solved');
    if (line.every((move, index) => move === moves.value[index])) judgement.value = given;
  }

  /** The moves are stored before they are judged, so a reload still finds a miss. */
  function lay(line: TableMove[]): void {
    clearTimeout(timer);
    moves.value = line;
    progress.change({ inHand: { puzzle: number, moves: line } });
    judge(line).catch((error: unknown) => warn(explainFailure(error)));
  }

  function takeBack(): void {
    const { status, kept } = judgement.value;
    if (status !== 'missed') return;
    judgement.value = { ...judgement.value, status: 'open', refutation: null };
    lay(moves.value.slice(0, kept));
  }

  function playOut([move, ...rest]: TableMove[]): void {
    if (!move) return;
    timer = setTimeout(() => {
      lay([...moves.value, move]);
      playOut(rest);
    }, STEP_MS);
  }

  const restored = restoreMoves(puzzle);
  if (restored.length > 0) lay(restored);
  onUnmounted(() => clearTimeout(timer));
  const game = computed(() => playAll(puzzle.game, moves.value));

  return {
    game,
    judgement,
    guided,
    takeBack,
    makeMove: (move) => lay(playAll(game.value, [move]).line.slice(puzzle.game.line.length)),
    restart() {
      [judgement.value, guided.value] = [untouched, false];
      lay([]);
    },
    showFailure() {
      const { kept, refutation } = judgement.value;
      if (!refutation) return;
      lay(moves.value.slice(0, kept + 1));
      playOut(refutation.line);
    },
    showSolution() {
      countTry(number, difficulty, false);
      takeBack();
      guided.value = true;
    },
  };
}
