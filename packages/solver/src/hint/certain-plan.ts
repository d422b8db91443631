import { MAX_MOVES } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { analyse } from '../par/analysis.ts';
import type { Position } from '../par/position.ts';
import { solvePosition } from '../par/solve-position.ts';
import type { Plan } from './plan.ts';
import type { Sight } from './sight.ts';

const WIN_BUDGET = 10_000_000;
/** For games without a stock. With one, the table is small enough to finish. */
const RUN_BUDGET = 300_000;

/** Where nothing is left to chance: a win without a joker, else one with, else the most points. */
export function certainPlan(sight: Sight): Plan {
  const unseen = [...sight.unseen];
  const tableau = sight.tableau.map((card, slot) =>
    sight.faceDown.includes(slot) ? (unseen.pop() ?? null) : card,
  );
  const position: Position = {
    ...sight,
    tableau,
    stock: unseen,
    movesLeft: MAX_MOVES,
    line: [],
    won: false,
    score: 0,
  };
  const { verdict, moves } = solvePosition(position, WIN_BUDGET);
  if (verdict === 'winnable') return { moves, outcome: 'win' };
  const winFirst = { ...schemeOf(sight.variant), winOutranksScore: true };
  const analysis = analyse(position, winFirst, sight.variant.stock === 0 ? RUN_BUDGET : undefined);
  const { won, exact } = analysis.best(position);
  const lost = verdict === 'unwinnable' && (exact || sight.jokers === 0);
  return {
    moves: [...analysis.bestLine(position)],
    outcome: won ? 'win' : lost ? 'loss' : undefined,
  };
}
