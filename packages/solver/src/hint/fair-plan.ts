// Which method the coach uses where.
import type { TableMove } from '@longrun/engine';
import { schemeOf, type Scheme } from '@longrun/scoring';
import { planCertainWin, planPar } from './certain-plan.ts';
import { solveEnding } from './ending.ts';
import { calibrate } from './open/calibration.ts';
import { rateOpen } from './open/rate-open.ts';
import { HINT_BUDGET, isTriPeaks, mayPlayJoker, ratePeaks } from './peaks/rate-peaks.ts';
import type { HintGoal, Plan } from './plan.ts';
import { ratePlayouts } from './playouts.ts';
import { FOR_THE_WIN, sortRatings, type Rating } from './rating.ts';
import { isCertain, isFaceUp, listMoves, type Sight } from './sight.ts';

function estimateMoves(sight: Sight, scheme: Scheme): Rating[] {
  const open = isFaceUp(sight) ? rateOpen(sight, scheme) : null;
  return sortRatings(open ?? ratePlayouts(sight, scheme, listMoves(sight)));
}

/** Each card and the draw, best first: exactly near the end, and else by `adjust`ed estimates. */
function rankForWin(sight: Sight, adjust = (estimates: Rating[]) => estimates): Rating[] {
  const estimates = estimateMoves(sight, FOR_THE_WIN);
  const firsts = estimates.map(({ moves: [move = 'draw'] }): TableMove => move);
  const exact = solveEnding(sight, firsts);
  if (!exact) return adjust(estimates);
  // The estimates still order the moves that are sure to win, or to lose.
  return sortRatings(estimates.map(({ moves }, place) => ({ moves, worth: exact[place] ?? 0 })));
}

/** The chance of a win after each card and the draw, best first, where something is left to chance. */
export function rateChances(given: Sight): Rating[] {
  const sight = { ...given, jokers: 0 };
  // A second round changes no clear choice, but makes its chance surer.
  if (isTriPeaks(sight)) return ratePeaks(sight, HINT_BUDGET, 2);
  return rankForWin(sight, (estimates) =>
    isFaceUp(sight) ? calibrate(sight, estimates) : estimates,
  );
}

/** A joker waits until the stock holds no surprise, unless the network knows better. */
function planWin(sight: Sight): Plan {
  const moves = listMoves({ ...sight, jokers: 0 });
  if (moves.length === 0) return { moves: ['joker'] };
  if (moves.length === 1 && !(mayPlayJoker(sight) && isTriPeaks(sight))) return { moves };
  const [best] = isTriPeaks(sight) ? ratePeaks(sight) : rankForWin({ ...sight, jokers: 0 });
  const plan = best?.moves ?? [];
  return { moves: plan, outcome: clearsTableau(sight, plan) ? 'win' : undefined };
}

function planScore(sight: Sight, scheme: Scheme): Plan {
  const moves = listMoves(sight);
  if (moves.length === 1 && moves[0] !== 'joker' && scheme.draw === 0) return { moves };
  const [best] = estimateMoves(sight, scheme);
  const plan = best && best.worth > 0 ? best.moves : [];
  return { moves: plan, outcome: clearsTableau(sight, plan) ? 'win' : undefined };
}

function clearsTableau({ tableau, faceDown }: Sight, moves: readonly TableMove[]): boolean {
  return faceDown.length === 0 && tableau.every((card) => !card || moves.includes(card));
}

export function planFairly(sight: Sight, goal: HintGoal): Plan {
  if (isCertain(sight) && goal === 'win') return planCertainWin(sight);
  const scheme = schemeOf(sight.variant);
  const forPoints = goal === 'score' && !scheme.winOutranksScore;
  if (isCertain(sight)) return { ...planPar(sight), forPoints };
  return forPoints ? { ...planScore(sight, scheme), forPoints } : planWin(sight);
}
