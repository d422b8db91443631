import type { TableMove } from '@longrun/engine';
import type { Result } from '@longrun/scoring';
import type { Solution } from '../solve.ts';
import type { Analysis } from './analysis.ts';
import { searchLine, type FoundLine } from './line-search.ts';
import { COST, spend, type Meter } from '../meter.ts';
import type { ParTable } from './par-table.ts';
import { playMove, playMoves, isShortOfMoves, listLegalMoves, positionKey } from './position.ts';
import type { Position } from './position.ts';
import { solvePosition } from './solve-position.ts';

/** Enough to search the last few moves of a game to their end. */
const LEAST_LINE_SEARCH = 200;

/** Plays what `choose` picks until it picks nothing. */
function* follow(
  start: Position,
  choose: (position: Position) => TableMove | undefined,
): Generator<TableMove> {
  // The table knows no limit on moves, so neither does a line read from it.
  let position = { ...start, movesLeft: start.movesLeft > 0 ? Infinity : 0 };
  for (let move = choose(position); move; move = choose(position)) {
    yield move;
    position = playMove(position, move);
  }
}

/** An answer holds when its position comes again with fewer moves left, if its line still fits. */
function rememberWhileItFits<Answer extends { readonly moves: readonly TableMove[] }>(
  find: (position: Position) => Answer,
): (position: Position) => Answer {
  const found = new Map<string, { answer: Answer; movesLeft: number }[]>();
  return (position) => {
    const { movesLeft } = position;
    const earlier = found.get(positionKey(position)) ?? [];
    const known = earlier.findLast(
      (each) => each.movesLeft >= movesLeft && each.answer.moves.length <= movesLeft,
    );
    if (known) return known.answer;
    const answer = find(position);
    found.set(positionKey(position), [...earlier, { answer, movesLeft }]);
    return answer;
  };
}

/**
 * Reads answers off the table while the meter lasts. Only near the limit on a game's moves is there
 * more to search: `budget` positions for the first search, and as many again for all the others.
 */
export function analyseByTable(table: ParTable, budget: number, meter: Meter): Analysis {
  let pool = 2 * budget;

  function bestMove(position: Position): TableMove | undefined {
    const best = table.best(position);
    const isBest = (result: Result): boolean =>
      result.score === best.score && result.won === best.won;
    if (isBest(position)) return undefined;
    return listLegalMoves(position).find((move) => isBest(table.best(playMove(position, move))));
  }

  function winningMove(position: Position): TableMove | undefined {
    const options = listLegalMoves(position)
      .filter((move) => move !== 'joker')
      .map((move) => ({ move, next: playMove(position, move) }))
      .filter(({ next }) => table.isWinnable(next));
    return options.sort((a, b) => table.best(b.next).score - table.best(a.next).score)[0]?.move;
  }

  const solveWithinLimit = rememberWhileItFits<Solution>((position) =>
    solvePosition(position, undefined, meter),
  );

  const searchWithinLimit = rememberWhileItFits<FoundLine>((position) => {
    if (meter.left <= 0) return { moves: [], exact: position.movesLeft === 0 };
    const moves = [...follow(position, bestMove)];
    if (moves.length <= position.movesLeft) return { moves, exact: true };
    const known = [moves.slice(0, position.movesLeft), solveWithinLimit(position).moves];
    const most = Math.max(Math.floor(pool / 2), Math.min(budget, LEAST_LINE_SEARCH));
    return spend(meter, COST.line, most, (allowance) => {
      const allowed = allowance.left;
      const ceiling = (reached: Position): Result | null =>
        meter.left > 0 ? table.best(reached) : null;
      const line = searchLine(position, allowance, { known, ceiling });
      pool -= allowed - allowance.left;
      return line;
    });
  });

  return {
    best(position) {
      if (!isShortOfMoves(position)) {
        const exact = position.won || meter.left > 0;
        const { won, score } = exact ? table.best(position) : position;
        return { won, score, exact };
      }
      const { moves, exact } = searchWithinLimit(position);
      const { won, score } = playMoves(position, moves);
      return { won, score, exact };
    },
    bestLine: (position) =>
      isShortOfMoves(position) ? searchWithinLimit(position).moves : follow(position, bestMove),
    verdict(position) {
      if (position.won) return 'winnable';
      if (isShortOfMoves(position)) return solveWithinLimit(position).verdict;
      if (meter.left <= 0) return 'unknown';
      return table.isWinnable(position) ? 'winnable' : 'unwinnable';
    },
    winningLine: (position) =>
      isShortOfMoves(position) ? solveWithinLimit(position).moves : follow(position, winningMove),
  };
}
