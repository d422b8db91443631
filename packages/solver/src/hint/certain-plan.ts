import { MAX_MOVES, type TableMove } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { analyse } from '../par/analysis.ts';
import { after, type Position } from '../par/position.ts';
import { solvePosition } from '../par/solve-position.ts';
import type { Goal, Plan } from './plan.ts';
import type { Sight } from './sight.ts';

const WIN_BUDGET = 10_000_000;
/** For games without a stock. With one, the table is small enough to finish. */
const RUN_BUDGET = 300_000;

const CHANCES = { winnable: 1, unknown: 0.5, unwinnable: 0 };

/** The unseen cards all have one rank, so it does not matter which goes where. */
function fillPosition(sight: Sight): Position {
  const unseen = [...sight.unseen];
  const tableau = sight.tableau.map((card, slot) =>
    sight.faceDown.includes(slot) ? (unseen.pop() ?? null) : card,
  );
  const stock = Array.from({ length: sight.stock }, (_, at) => sight.known[at] ?? unseen.pop());
  return {
    ...sight,
    tableau,
    stock: stock.filter((card) => card !== undefined),
    movesLeft: MAX_MOVES,
    line: [],
    won: false,
    score: 0,
  };
}

/** Where nothing is left to chance, a move wins or it does not, unless the search runs out. */
export function judgeCertainMoves(
  sight: Sight,
  moves: readonly TableMove[],
): { move: TableMove; chance: number }[] {
  const position = fillPosition(sight);
  return moves.map((move) => {
    const { verdict } = solvePosition(after(position, move), WIN_BUDGET);
    return { move, chance: CHANCES[verdict] };
  });
}

/** For the win: one without a joker, else one with, else the most points. For the score: par. */
export function certainPlan(sight: Sight, goal: Goal): Plan {
  const position = fillPosition(sight);
  const scheme = schemeOf(sight.variant);
  const budget = sight.variant.stock === 0 ? RUN_BUDGET : undefined;
  if (goal === 'score' && sight.variant.stock > 0) {
    const analysis = analyse(position, scheme, budget);
    const outcome = analysis.best(position).won ? 'win' : undefined;
    return { moves: [...analysis.bestLine(position)], outcome };
  }
  const { verdict, moves } = solvePosition(position, WIN_BUDGET);
  if (verdict === 'winnable') return { moves, outcome: 'win' };
  const analysis = analyse(position, { ...scheme, winOutranksScore: true }, budget);
  const { won, exact } = analysis.best(position);
  const lost = verdict === 'unwinnable' && (exact || sight.jokers === 0);
  return {
    moves: [...analysis.bestLine(position)],
    outcome: won ? 'win' : lost ? 'loss' : undefined,
  };
}
