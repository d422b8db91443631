import { readFileSync } from 'node:fs';
import { newGame, play, playAll, type Game, type Jokers } from '@longrun/engine';
import { compareResults, resultOf } from '@longrun/scoring';
import { describe, expect, test } from 'vitest';
import { DISTINCT_VARIANTS } from '../test/distinct-variants.ts';
import { latePositions } from '../test/late-positions.ts';
import { nearLimit, playedForPoints } from '../test/long-games.ts';
import { plainBestScore } from '../test/plain-best-score.ts';
import { bestScore, type BestScore } from './best-score.ts';

const REFERENCE = readFileSync(new URL('../test/reference/par.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t') as [string, string, string, string, string]);

/** The best score, after checking that its line gives it in the engine. */
function replayed(game: Game, budget?: number): BestScore {
  const best = bestScore(game, { budget });
  expect(resultOf(playAll(game, best.moves))).toEqual({ won: best.won, score: best.score });
  return best;
}

test.each(REFERENCE)(
  'par of %s deal %s with %s jokers is the reference’s',
  (variant, deal, jokers, winnable, par) => {
    const option = (jokers === 'unlimited' ? jokers : Number(jokers)) as Jokers;
    const best = replayed(newGame({ variant, deal: Number(deal), jokers: option }));
    expect(best).toMatchObject({ score: Number(par), exact: true });
    if (variant === 'tripeaks' && option === 0) expect(best.won).toBe(winnable === 'yes');
  },
);

test('par of Tri Peaks deal 1 is the win for 1220, though a loss scores 1340', () => {
  const game = newGame({ variant: 'tripeaks', deal: 1 });
  expect(resultOf(playedForPoints(game))).toEqual({ won: false, score: 1340 });
  expect(replayed(game)).toMatchObject({ score: 1220, won: true, exact: true });
});

describe.each(DISTINCT_VARIANTS)('late in $name', ({ id, stock }) => {
  const games = latePositions(id, 30, stock > 0 ? 10 : 22);

  test('the best score is that of a plain search', () => {
    for (const game of games) {
      expect(replayed(game)).toMatchObject({ ...plainBestScore(game), exact: true });
    }
  });

  test('a small budget gives a legal line, and is called exact only if it is the best', () => {
    const exactness = new Set<boolean>();
    for (const game of games.slice(0, 12)) {
      const truth = bestScore(game);
      for (const budget of [0, 1, 7, 60, 900, 100_000]) {
        const best = replayed(game, budget);
        expect(compareResults(id, best, truth)).toBeLessThanOrEqual(0);
        if (best.exact) expect(compareResults(id, best, truth)).toBe(0);
        exactness.add(best.exact);
      }
    }
    expect(exactness.size).toBe(2);
  });

  test('the line fits into the moves that a very long game has left', () => {
    games.slice(0, 8).forEach((late, index) => {
      const game = nearLimit(late, 2 * index);
      const { score, exact } = replayed(game);
      expect({ score, exact }).toEqual({ score: plainBestScore(game).score, exact: true });
    });
  });
});

test('free jokers without limit are played only where they add to the score', () => {
  const start = newGame({ variant: 'tripeaks', deal: 2, jokers: 'unlimited' });
  const game = playAll(
    start,
    bestScore(newGame({ variant: 'tripeaks', deal: 2 })).moves.slice(0, 24),
  );
  expect(replayed(game)).toMatchObject({ ...plainBestScore(game), exact: true });
});

test('a game that is over keeps its result', () => {
  const game = newGame({ variant: 'golf', deal: 3 });
  const { moves } = bestScore(game);
  for (const over of [playAll(game, moves), playAll(game, [...moves.slice(0, 9), 'resign'])]) {
    expect(bestScore(over)).toEqual({ ...resultOf(over), exact: true, moves: [] });
    expect(bestScore(over, { budget: 0 })).toEqual({ ...resultOf(over), exact: true, moves: [] });
  }
});

test('undo penalties stay paid', () => {
  const game = newGame({ variant: 'golf', deal: 3 });
  const undone = playAll(game, ['draw', 'draw', 'undo', 'undo']);
  expect(bestScore(undone).score).toBe(bestScore(game).score - 500);
});

test('a joker on top lets the line start anywhere', () => {
  const game = play(newGame({ variant: 'golf', deal: 5, jokers: 1 }), 'joker');
  const { moves, exact } = replayed(game);
  expect(exact).toBe(true);
  expect(moves).not.toContain('joker');
});

test('a game without a stock that can be won is one run of all its cards', () => {
  const best = replayed(newGame({ variant: 'black-hole', deal: 2 }));
  expect(best).toMatchObject({ won: true, exact: true, score: (10 * 51 * 52) / 2 });
});

test('the largest table, seven columns with one joker, fits its memory', () => {
  expect(replayed(newGame({ variant: 'golf-classic', deal: 1, jokers: 1 })).exact).toBe(true);
});

test('a board of the longest runs is still exact', () => {
  const board = `Talon: 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH
    Foundations: KS
    9C 7S 6H 5D 4C 2S AH / 9D 8C 6S 5H 4D 3C AS / 9H 8D 7C 5S 4H 3D 2C
    8S 7D 6C 4S 3H 2D AC / 8H 7H 6D 5C 3S 2H AD`;
  expect(replayed(newGame({ variant: 'golf', board })).exact).toBe(true);
});

test('the answer does not depend on what ran before', () => {
  const game = newGame({ variant: 'golf', deal: 8 });
  const first = bestScore(game);
  bestScore(newGame({ variant: 'golf-tripeaks', deal: 1 }), { budget: 200_000 });
  bestScore(newGame({ variant: 'black-hole', deal: 1 }), { budget: 5000 });
  expect(bestScore(game)).toEqual(first);
});

test.each([-1, 1.5, NaN, '10', null])('a budget of %s is refused', (budget) => {
  const game = newGame({ variant: 'golf', deal: 1 });
  expect(() => bestScore(game, { budget: budget as number })).toThrow(/budget is a whole number/);
});
