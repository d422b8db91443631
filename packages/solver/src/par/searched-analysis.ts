import type { TableMove } from '@longrun/engine';
import type { Scheme } from '@longrun/scoring';
import type { Solution } from '../solve.ts';
import type { Analysis } from './analysis.ts';
import { searchLine, type FoundLine } from './line-search.ts';
import { findLongestRun } from './longest-run.ts';
import { COST, spend, type Meter } from '../meter.ts';
import { playMoves, countCardsLeft, isShortOfMoves, type Position } from './position.ts';
import { solvePosition } from './solve-position.ts';
import { sweepLine } from './sweep/swept-line.ts';

const SWEEP_BUDGET = 40_000_000;
const LINE_BUDGET = 20_000;
const RUN_BUDGET = 4_000_000;
/** What it costs to clear the memory of one search for a run. */
const RUN_SETUP = 100_000;

/**
 * Remembers what `find` says of each position. A position one move along an earlier answer's line
 * takes the rest of that line, so a game that follows it costs one search.
 */
function rememberAlongLines<Answer extends { readonly moves: readonly TableMove[] }>(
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

/** Searches position by position: for games without a stock, and those that no table can take. */
export function analyseBySearch(
  { variant }: Position,
  scheme: Scheme,
  budget: number | undefined,
  meter: Meter = { left: Infinity },
): Analysis {
  const oneRun = variant.stock === 0;
  let pool = 2 * (budget ?? (oneRun ? RUN_BUDGET : SWEEP_BUDGET));

  /** Each search may take half of what the earlier ones left. */
  function share(search: (allowance: Meter) => FoundLine): FoundLine {
    return spend(meter, oneRun ? COST.run : COST.sweep, Math.floor(pool / 2), (allowance) => {
      const allowed = allowance.left;
      const line = search(allowance);
      pool -= allowed - allowance.left;
      return line;
    });
  }

  const solution = rememberAlongLines<Solution>((position, before) =>
    before?.verdict === 'unwinnable' && position.top !== 'joker'
      ? before
      : solvePosition(position, budget, meter),
  );

  function findRun(position: Position): FoundLine {
    const { verdict, moves } = solution(position);
    if (verdict === 'winnable') return { moves, exact: true };
    const most = countCardsLeft(position) - Number(verdict === 'unwinnable');
    return share((allowance) => {
      meter.left -= Math.min(RUN_SETUP, allowance.left / 8);
      return findLongestRun(position, Math.min(most, position.movesLeft), allowance);
    });
  }

  function findLine(position: Position): FoundLine {
    if (position.movesLeft === 0) return { moves: [], exact: true };
    const swept = share((allowance) => sweepLine(position, scheme, allowance));
    const fits = swept.moves.length <= position.movesLeft;
    if (fits && swept.exact) return swept;
    const known = [swept.moves.slice(0, position.movesLeft), solution(position).moves];
    const most = fits ? 0 : Math.min(budget ?? LINE_BUDGET, LINE_BUDGET);
    return spend(meter, COST.line, most, (allowance) => searchLine(position, allowance, { known }));
  }

  const found = rememberAlongLines<FoundLine>(oneRun ? findRun : findLine);

  return {
    best(position) {
      const { moves, exact } = found(position);
      const { won, score } = playMoves(position, moves);
      return { won, score, exact };
    },
    bestLine: (position) => found(position).moves,
    verdict: (position) => solution(position).verdict,
    winningLine: (position) => solution(position).moves,
  };
}
