import type { TableMove } from '@longrun/engine';
import type { JudgedTurn } from './judge.ts';
import { compareMoves, type MomentDetail } from './reason.ts';

/** A choice worth learning from. */
export interface Moment {
  /** The index of its move, in the game and in the review's steps. */
  readonly step: number;
  readonly move: TableMove;
  readonly chance: number;
  readonly better: TableMove;
  readonly betterChance: number;
  /** What speaks for the better move, as a code with parameters. */
  readonly detail: MomentDetail;
}

const MOST_MOMENTS = 3;
/** A smaller difference is within the error of the coach's estimate. */
const LEAST_COST = 0.02;

/** The costliest first. */
export function pickMoments(judged: readonly JudgedTurn[]): Moment[] {
  return [...judged.entries()]
    .filter(([, { kind, cost }]) => kind === 'choice' && cost >= LEAST_COST)
    .sort(([, a], [, b]) => b.cost - a.cost)
    .slice(0, MOST_MOMENTS)
    .map(([step, { turn, chance, cost, ...moves }]) => {
      const [move, better] = [moves.move, moves.better] as [TableMove, TableMove];
      const detail = compareMoves(turn.from.view, move, better);
      return { step, move, chance, better, betterChance: Math.min(1, chance + cost), detail };
    });
}
