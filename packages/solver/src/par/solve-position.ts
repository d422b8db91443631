import { toRulesChoice, MAX_MOVES, newGame, type Game, type Move } from '@longrun/engine';
import { DEFAULT_BUDGET, solveWithin, type Solution } from '../solve.ts';
import { COST, spend, type Meter } from '../meter.ts';
import type { Position } from './position.ts';

/** The verdict without a joker. It depends on the cards and the number of moves made, no more. */
export function solvePosition(
  position: Position,
  budget: number = DEFAULT_BUDGET,
  meter: Meter = { left: Infinity },
): Solution {
  const { variant, tableau, top, stock, movesLeft } = position;
  const standIn: Game = {
    ...newGame({ ...toRulesChoice(variant), deal: 1, jokers: 0 }),
    tableau,
    stock,
    waste: top ? [top] : [],
    moves: Array<Move>(MAX_MOVES - movesLeft).fill('draw'),
  };
  return spend(meter, COST.verdict, budget, (allowance) => solveWithin(standIn, false, allowance));
}
