import type { TableMove } from '@longrun/engine';
import type { Solution } from '../solve.ts';
import type { Analysis } from './analysis.ts';
import { searchLine, type FoundLine } from './line-search.ts';
import { longestRun } from './longest-run.ts';
import { COST, spend, type Meter } from './meter.ts';
import { afterAll, cardsLeft, isShortOfMoves, type Position } from './position.ts';
import { solvePosition } from './solve-position.ts';

const RUN_BUDGET = 4_000_000;
/** What it costs to clear the memory of one search for a run. */
const RUN_SETUP = 100_000;

/**
 * Remembers what `find` says of each position. A position one move along an earlier answer's line
 * takes the rest of that line, so a game that follows it costs one search.
 */
function remembering<Answer extends { readonly moves: readonly TableMove[] }>(
  find: (position: Position, before: Answer | undefined) => Answer,
): (position: Position) => Answer {
  const answers = new Map<string, Answer>();
  return (position) => {
    const { line, movesLeft } = position;
    const limited = isShortOfMoves(position);
    const key = limited ? [movesLeft, ...line].join() : line.join();
    let answer = answers.get(key);
    if (!answer) {
      const before = limited ? undefined : answers.get(line.slice(0, -1).join());
      answer =
        before && before.moves[0] === line.at(-1)
          ? { ...before, moves: before.moves.slice(1) }
          : find(position, before);
      answers.set(key, answer);
    }
    return answer;
  };
}

/** Searches position by position: for games without a stock, and budgets too small for a table. */
export function searchedAnalysis(budget: number | undefined, meter: Meter): Analysis {
  let pool = 2 * (budget ?? RUN_BUDGET);

  const solution = remembering<Solution>((position, before) =>
    before?.verdict === 'unwinnable' && position.top !== 'joker'
      ? before
      : solvePosition(position, budget, meter),
  );

  const found = remembering<FoundLine>((position) => {
    const { verdict, moves } = solution(position);
    const oneRun = position.variant.stock === 0;
    if (oneRun && verdict === 'winnable') return { moves, exact: true };
    const most = cardsLeft(position) - Number(verdict === 'unwinnable');
    // Each search may take half of what the earlier ones left.
    return spend(meter, oneRun ? COST.run : COST.line, Math.floor(pool / 2), (allowance) => {
      const allowed = allowance.left;
      const line = oneRun
        ? longestRun(position, Math.min(most, position.movesLeft), allowance)
        : searchLine(position, allowance, { known: [moves] });
      pool -= allowed - allowance.left;
      if (oneRun) meter.left -= Math.min(RUN_SETUP, allowed / 8);
      return line;
    });
  });

  return {
    best(position) {
      const { moves, exact } = found(position);
      const { won, score } = afterAll(position, moves);
      return { won, score, exact };
    },
    bestLine: (position) => found(position).moves,
    verdict: (position) => solution(position).verdict,
    winningLine: (position) => solution(position).moves,
  };
}
