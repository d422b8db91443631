// A position cut down to what decides it: ranks, and which card waits for which.
import { rulesOf, type Game, type Variant } from '@longrun/engine';
import { rankIndex } from '../ranks.ts';

export interface Problem {
  readonly variant: Variant;
  /** The rank in each slot, or -1 where it is empty. */
  readonly tableau: readonly number[];
  readonly top: number;
  /** Next card first. */
  readonly stock: readonly number[];
}

/** A step of a line is a slot to play, or one of these. */
export const DRAW = -1;
export const JOKER = -2;

/** A winning line, or why there is none. */
export type Outcome = number[] | 'unwinnable' | 'unknown';

export function toProblem(game: Game): Problem {
  return {
    variant: rulesOf(game.setup),
    tableau: game.tableau.map((card) => (card ? rankIndex(card) : -1)),
    top: rankIndex(game.waste.at(-1) ?? null),
    stock: game.stock.map(rankIndex),
  };
}
