// A branch-and-bound search for where the best line no longer fits the limit on a game's moves.
import type { TableMove } from '@longrun/engine';
import { resultRank, schemeOf, type Result } from '@longrun/scoring';
import type { Meter } from '../meter.ts';
import {
  playMove,
  countCardsLeft,
  countFallen,
  listLegalMoves,
  positionKey,
  type Position,
} from './position.ts';

export interface FoundLine {
  readonly moves: readonly TableMove[];
  readonly exact: boolean;
}

interface SearchBounds {
  /** Legal lines to beat. */
  readonly known: readonly (readonly TableMove[])[];
  /** A result that no line from a position can beat, or null where none is known. */
  readonly ceiling?: (position: Position) => Result | null;
}

/** As if every move left played a card of one run, and cleared the shortest groups and every peak. */
function scoreUnbrokenRun(position: Position): Result {
  const { variant, tableau, run, movesLeft, stock, score } = position;
  const scheme = schemeOf(variant);
  const cards = Math.min(countCardsLeft(position), movesLeft);
  const won = cards === countCardsLeft(position);
  const sizes = variant.groups.map((group) => group.filter((slot) => tableau[slot]).length);
  let spent = 0;
  const groups = sizes
    .filter((size) => size > 0)
    .sort((a, b) => a - b)
    .filter((size) => (spent += size) <= cards).length;
  const points =
    scheme.card * (run * cards + (cards * (cards + 1)) / 2) +
    (scheme.cardOffset - scheme.cardLeft) * cards +
    scheme.group * groups +
    scheme.peaks.slice(countFallen(position)).reduce((sum, peak) => sum + peak, 0);
  return { won, score: score + points + (won ? scheme.win + scheme.stockCard * stock.length : 0) };
}

export function searchLine(start: Position, allowance: Meter, guidance: SearchBounds): FoundLine {
  const rank = (result: Result): number => resultRank(start.variant, result);
  const { known, ceiling } = guidance;
  const scores = new Map<string, number>();
  let best = start;

  function consider(position: Position): Position {
    if (rank(position) > rank(best)) best = position;
    return position;
  }

  /** False if the allowance ran out. */
  function visit(position: Position): boolean {
    if (position.movesLeft === 0 || rank(scoreUnbrokenRun(position)) <= rank(best)) return true;
    const key = `${positionKey(position)},${position.movesLeft}`;
    if ((scores.get(key) ?? -Infinity) >= position.score) return true;
    if (allowance.left <= 0) return false;
    allowance.left--;
    scores.set(key, position.score);
    const most = ceiling?.(position);
    if (most && rank(most) <= rank(best)) return true;
    return listLegalMoves(position).every((move) => visit(consider(playMove(position, move))));
  }

  for (const line of known)
    line.reduce((position, move) => consider(playMove(position, move)), start);
  const exact = visit(start);
  return { moves: best.line.slice(start.line.length), exact };
}
