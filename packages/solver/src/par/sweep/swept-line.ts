import type { Card, TableMove } from '@longrun/engine';
import type { Scheme } from '@longrun/scoring';
import type { FoundLine } from '../line-search.ts';
import { spend, type Meter } from '../../meter.ts';
import type { Position } from '../position.ts';
import { priceScheme } from '../worth.ts';
import { Sweep } from './sweep.ts';
import type { Step } from './trail.ts';

/**
 * The width of each sweep, and its share of what is left of the allowance. Narrow ones find a good
 * line, against which the full one can drop most states. The last is for when that did not finish.
 */
const SWEEPS = [
  [1, 1],
  [24, 1],
  [200, 1],
  [Infinity, 0.85],
  [3000, 1],
] as const;

function listMoves({ tableau }: Position, steps: readonly Step[]): TableMove[] {
  return steps.flatMap(({ slot, drawn, afterJoker }, index): TableMove[] => [
    ...Array<TableMove>(drawn - (steps[index - 1]?.drawn ?? 0)).fill('draw'),
    ...(afterJoker ? ['joker' as const] : []),
    tableau[slot] as Card,
  ]);
}

/** The best line on a tableau of up to 40 cards in any layout, given moves enough. */
export function sweepLine(position: Position, scheme: Scheme, allowance: Meter): FoundLine {
  const worth = priceScheme(scheme);
  let moves: TableMove[] = [];
  let gain = 0;
  for (const [width, share] of SWEEPS) {
    if (allowance.left <= 0) break;
    const swept = spend(allowance, 1, Math.ceil(allowance.left * share), (own) =>
      new Sweep(position, worth, gain, width, own).run(),
    );
    if (swept.steps) [moves, gain] = [listMoves(position, swept.steps), swept.gain];
    if (swept.exact) return { moves, exact: true };
  }
  return { moves, exact: false };
}
