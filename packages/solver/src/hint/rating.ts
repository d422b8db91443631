import type { TableMove } from '@longrun/engine';
import { schemeOf, type Scheme } from '@longrun/scoring';

/** What the coach makes of one move. */
export interface Rating {
  /** The move, then those meant to follow it that need no luck. */
  readonly moves: readonly TableMove[];
  /** The chance of a win without a joker or, for the score, the points still to come. */
  readonly worth: number;
}

/** Equal ratings keep their order. */
export function sortRatings<Rated extends Rating>(ratings: readonly Rated[]): Rated[] {
  return [...ratings].sort((a, b) => b.worth - a.worth);
}

/** A share of trial games, kept off 0 and 1: those are for what has been proved. */
export function findShare(wins: number, games: number): number {
  return (wins + 0.25) / (games + 0.5);
}

/** Playing for the win, as points. The cards matter only where there is no hope. */
export const FOR_THE_WIN: Scheme = {
  ...schemeOf('tripeaks'),
  card: 0,
  cardLeft: -1,
  win: 2_000_000,
};
