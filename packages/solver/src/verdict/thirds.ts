import type { RulesChoice } from '@longrun/engine';
import { measureEase } from './playouts.ts';
import { toProblem } from './problem.ts';
import { listWinnableGames } from './winnable-games.ts';

/** The least `measureEase` of a medium deal and of an easy one. */
export interface Thresholds {
  readonly medium: number;
  readonly easy: number;
}

/** Far from the low numbers that the tests check the thirds on. */
const FIRST_DEAL = 1_000_000;

/** Where a sample of winnable deals splits into thirds. If there are none, any deal is hard. */
export function measureThresholds(choice: RulesChoice, sample: number): Thresholds {
  const ratings: number[] = [];
  for (const game of listWinnableGames(choice, FIRST_DEAL)) {
    if (ratings.push(measureEase(toProblem(game))) === sample) break;
  }
  ratings.sort((a, b) => a - b);
  const findRating = (thirds: number): number =>
    ratings[Math.floor((ratings.length * thirds) / 3)] ?? Infinity;
  return { medium: findRating(1), easy: findRating(2) };
}
