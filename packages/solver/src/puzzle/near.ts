import { GameError, parseDeal } from '@longrun/engine';
import { puzzle, type Puzzle } from '../puzzle.ts';
import { seedChoices } from '../choices.ts';
import { numberPuzzle } from './levels.ts';

/** The median difficulty of each level. */
const TYPICAL = [740, 950, 1140, 1350, 1440, 1600, 1700];
const NEAR_ENOUGH = 30;
const MOST_TRIES = 12;
/** Past the daily puzzles of the next 700 years, and short enough to read out. */
const [FIRST_TURN, TURNS] = [1_000_000, 13_000_000];

/** The closest to a difficulty of a few puzzles. A seed, as from `randomDeal`, says which few. */
export function findPuzzle(difficulty: number, seed: number): Puzzle {
  if (!Number.isFinite(difficulty)) {
    throw new GameError('bad-options', 'A puzzle’s difficulty is a number, such as 1200.', {
      reason: 'bad-rating',
    });
  }
  const choose = seedChoices(parseDeal(seed));
  const measureGap = (other: number): number => Math.abs(other - difficulty);
  const gaps = TYPICAL.map(measureGap);
  const level = gaps.indexOf(Math.min(...gaps));
  const makeAny = (): Puzzle => puzzle(numberPuzzle(FIRST_TURN + choose(TURNS), level));
  let best = makeAny();
  for (let tries = 1; tries < MOST_TRIES && measureGap(best.difficulty) > NEAR_ENOUGH; tries++) {
    const other = makeAny();
    if (measureGap(other.difficulty) < measureGap(best.difficulty)) best = other;
  }
  return best;
}
