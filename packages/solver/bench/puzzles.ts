import { findPuzzle, puzzle, solve } from '../src/index.ts';
import { LEVELS, numberPuzzle } from '../src/puzzle/levels.ts';
import { legalMoves, play } from '@longrun/engine';
import { round, Timings } from './timings.ts';

const RATINGS = [600, 900, 1200, 1500, 1800, 2100, 2400];
const SEARCHES_PER_PUZZLE = 0.1;

function spread(figures: number[]): string {
  const sorted = figures.toSorted((a, b) => a - b);
  return [0, 0.5, 1].map((share) => sorted[Math.floor(share * (sorted.length - 1))]).join(' / ');
}

/** Makes `count` puzzles of each level. The baseline is `solve` checking each one's first moves. */
export function run(count = 1000): void {
  const cold = new Timings();
  cold.measure(() => puzzle(LEVELS.length));
  console.log(`Puzzles. The first, of the largest level, took ${round(cold.total)} ms.`);
  console.table(
    LEVELS.map((_, level) => {
      const [making, checking] = [new Timings(), new Timings()];
      const made = Array.from({ length: count }, (_, turn) => {
        const { game, difficulty } = making.measure(() => puzzle(numberPuzzle(turn, level)));
        const wins = checking.measure(() =>
          legalMoves(game).filter((move) => solve(play(game, move)).verdict === 'winnable'),
        );
        if (wins.length !== 1) throw new Error(`Puzzle ${numberPuzzle(turn, level)} is unsound.`);
        return { difficulty, cards: game.tableau.filter(Boolean).length };
      });
      return {
        cards: spread(made.map(({ cards }) => cards)),
        difficulty: spread(made.map(({ difficulty }) => difficulty)),
        ...making.spread(),
        'solve, median ms': checking.spread()['median ms'],
      };
    }),
  );
  console.table(
    RATINGS.map((rating) => {
      const finding = new Timings();
      const gaps = Array.from({ length: Math.ceil(count * SEARCHES_PER_PUZZLE) }, (_, seed) =>
        Math.abs(finding.measure(() => findPuzzle(rating, seed + 1)).difficulty - rating),
      );
      return { rating, 'off by': spread(gaps), ...finding.spread() };
    }),
  );
}
