import type { TableMove, View } from '@longrun/engine';
import { rateCertain } from './hint/certain-plan.ts';
import { rateChances } from './hint/fair-plan.ts';
import { isCertain, readSight, type StockOption } from './hint/sight.ts';

export interface MoveChance {
  readonly move: TableMove;
  readonly chance: number;
}

/** Chances run from 0 to 1, and are of a win without a further joker. */
export interface Advice {
  readonly chance: number;
  /** Every legal move, best first. A joker comes last, with no chance. */
  readonly moves: MoveChance[];
}

/** The coach's estimate of a position and of each move in it, from the view alone. */
export function advice(view: View, options: StockOption = {}): Advice {
  const sight = readSight(view, options);
  const canGoOn = view.legalMoves.some((move) => move !== 'joker');
  const ratings = canGoOn ? (isCertain(sight) ? rateCertain : rateChances)(sight) : [];
  const moves = ratings.map(({ moves: [move = 'draw'], worth }): MoveChance => ({
    move,
    chance: worth,
  }));
  if (view.legalMoves.includes('joker')) moves.push({ move: 'joker', chance: 0 });
  return { chance: view.status === 'won' ? 1 : (moves[0]?.chance ?? 0), moves };
}
