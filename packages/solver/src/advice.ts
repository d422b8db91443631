import type { TableMove, View } from '@longrun/engine';
import { judgeCertainMoves } from './hint/certain-plan.ts';
import { fairPlan } from './hint/fair-plan.ts';
import { playOutMoves } from './hint/playouts.ts';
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
  const sight = { ...readSight(view, options), jokers: 0 };
  const plain = view.legalMoves.filter((move) => move !== 'joker');
  const judged = isCertain(sight) ? judgeCertainMoves(sight, plain) : playOutMoves(sight, plain);
  const [hinted] = plain.length > 0 ? fairPlan(sight, 'win').moves : [];
  const best = Math.max(0, ...judged.map(({ chance }) => chance));
  const moves = judged
    .map(({ move, chance }) => ({ move, chance: move === hinted ? best : chance }))
    .sort((a, b) => b.chance - a.chance || Number(b.move === hinted) - Number(a.move === hinted));
  if (view.legalMoves.includes('joker')) moves.push({ move: 'joker', chance: 0 });
  return { chance: view.status === 'won' ? 1 : best, moves };
}
