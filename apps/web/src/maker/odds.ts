import type { Trial } from '../solver/try-deal.ts';

/** Enough to know a share within seven points. */
export const SAMPLE = 200;

const Z_95 = 1.96;

export interface Odds {
  readonly deals: number;
  readonly winnable: number;
  /** Deals that the solver gave up on. */
  readonly undecided: number;
  readonly coachWins: number;
}

export const NO_ODDS: Odds = { deals: 0, winnable: 0, undecided: 0, coachWins: 0 };

export function addTrial(odds: Odds, { verdict, coachWon }: Trial): Odds {
  return {
    deals: odds.deals + 1,
    winnable: odds.winnable + Number(verdict === 'winnable'),
    undecided: odds.undecided + Number(verdict === 'unknown'),
    coachWins: odds.coachWins + Number(coachWon),
  };
}

function findBound(wins: number, deals: number, side: -1 | 1): number {
  const reach = Z_95 * Math.sqrt((wins * (deals - wins)) / deals + Z_95 ** 2 / 4);
  return (100 * (wins + Z_95 ** 2 / 2 + side * reach)) / (deals + Z_95 ** 2);
}

/** Wilson's 95% interval in whole percent, widened so that undecided deals may fall either way. */
export function findRange(wins: number, deals: number, undecided = 0): [number, number] {
  return [
    Math.abs(Math.round(findBound(wins, deals, -1))),
    Math.round(findBound(wins + undecided, deals, 1)),
  ];
}
