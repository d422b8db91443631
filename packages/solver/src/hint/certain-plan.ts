import { MAX_MOVES } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { analyse } from '../par/analysis.ts';
import { playMove, type Position } from '../par/position.ts';
import { solvePosition } from '../par/solve-position.ts';
import type { Plan } from './plan.ts';
import { sortRatings, type Rating } from './rating.ts';
import { listMoves, type Sight } from './sight.ts';

const WIN_BUDGET = 10_000_000;
/** For games without a stock. */
const RUN_BUDGET = 300_000;
/** For each card of the stock and one more: enough for any table that fits the arena. */
const TABLE_BUDGET = 20_000_000;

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

function chooseBudget({ variant, stock }: Sight): number {
  return variant.stock === 0 ? RUN_BUDGET : TABLE_BUDGET * (1 + stock);
}

/** The best result in the game's own order. */
export function planPar(sight: Sight): Plan {
  if (sight.variant.stock === 0) return planCertainWin(sight);
  const position = fillPosition(sight);
  const analysis = analyse(position, schemeOf(sight.variant), chooseBudget(sight));
  const outcome = analysis.best(position).won ? 'win' : undefined;
  return { moves: [...analysis.bestLine(position)], outcome };
}

/** A win without a joker, else one with, else the most points. */
export function planCertainWin(sight: Sight): Plan {
  const position = fillPosition(sight);
  const { verdict, moves } = solvePosition(position, WIN_BUDGET);
  if (verdict === 'winnable') return { moves, outcome: 'win' };
  const winFirst = { ...schemeOf(sight.variant), winOutranksScore: true };
  const analysis = analyse(position, winFirst, chooseBudget(sight));
  const { won, exact } = analysis.best(position);
  const lost = verdict === 'unwinnable' && (exact || sight.jokers === 0);
  return {
    moves: [...analysis.bestLine(position)],
    outcome: won ? 'win' : lost ? 'loss' : undefined,
  };
}

/** A card or a draw wins or it does not, unless the search runs out. The hint's comes first. */
export function rateCertain(sight: Sight): Rating[] {
  const position = fillPosition(sight);
  const { moves: planned, outcome } = planCertainWin(sight);
  const needsJoker = outcome === 'win' && planned.includes('joker');
  const ratings = listMoves({ ...sight, jokers: 0 })
    .sort((a, b) => Number(b === planned[0]) - Number(a === planned[0]))
    .map((move) => {
      if (outcome === 'loss' || needsJoker) return { moves: [move], worth: 0 };
      if (outcome === 'win' && move === planned[0]) return { moves: [move], worth: 1 };
      const { verdict } = solvePosition(playMove(position, move), WIN_BUDGET);
      return { moves: [move], worth: CHANCES[verdict] };
    });
  return sortRatings(ratings);
}
