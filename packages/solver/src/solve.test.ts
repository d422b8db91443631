import { readFileSync } from 'node:fs';
import { newGame, play, playAll, VARIANTS, view, type Game } from '@longrun/engine';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DISTINCT_VARIANTS } from '../test/distinct-variants.ts';
import { latePosition, latePositions } from '../test/late-positions.ts';
import { nearLimit } from '../test/long-games.ts';
import { plainlyWinnable } from '../test/plain-search.ts';
import { solve, type Solution, type Verdict } from './solve.ts';

const REFERENCE = readFileSync(new URL('../test/reference/verdicts.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t') as [string, string, string]);

const verdictOf = (winnable: boolean): Verdict => (winnable ? 'winnable' : 'unwinnable');

/** The solution, after checking that a line comes with a win alone, and wins in the engine. */
function replayed(game: Game, options?: Parameters<typeof solve>[1]): Solution {
  const solution = solve(game, options);
  if (solution.verdict !== 'winnable') expect(solution.moves).toEqual([]);
  else expect(view(playAll(game, solution.moves)).status).toBe('won');
  if (!options?.useJokers) expect(solution.moves).not.toContain('joker');
  return solution;
}

function agreesWithPlainSearch(game: Game): void {
  const unaided = plainlyWinnable(game);
  expect(replayed(game).verdict).toBe(verdictOf(unaided));
  const { verdict, moves } = replayed(game, { useJokers: true });
  expect(verdict).toBe(verdictOf(plainlyWinnable(game, true)));
  if (unaided) expect(moves).not.toContain('joker');
}

// The two later presets are among the reference deals for house rules.
test.each(VARIANTS.slice(0, 8))(
  'every reference deal of $name gets its verdict, and every line wins',
  ({ id }) => {
    // Turning the cards face up changes no verdict.
    const rows = REFERENCE.filter(([variant]) => variant === id.replace('-open', ''));
    expect(rows.length).toBeGreaterThanOrEqual(100);
    for (const [, deal, winnable] of rows) {
      const { verdict } = replayed(newGame({ variant: id, deal: Number(deal) }));
      expect(verdict, `deal ${deal}`).toBe(verdictOf(winnable === 'yes'));
    }
  },
);

describe.each(DISTINCT_VARIANTS)('$name', ({ id, stock }) => {
  test('late positions get the verdict of a plain search, with jokers and without', async () => {
    const games: Game[] = [];
    const sizes = fc.integer({ min: 1, max: stock > 0 ? 18 : 30 });
    await fc.assert(
      fc.property(fc.noBias(fc.integer()), fc.noBias(sizes), (seed, cards) => {
        games.push(latePosition(id, seed, cards));
        agreesWithPlainSearch(games.at(-1)!);
      }),
      { seed: 3, numRuns: 50, endOnFailure: true },
    );
    // The sample proves little unless it has all of these.
    expect(new Set(games.map((game) => solve(game).verdict)).size).toBe(2);
    expect(games.some(({ moves }) => moves.includes('undo'))).toBe(true);
    expect(games.some(({ line }) => line.includes('joker'))).toBe(stock > 0);
  });

  test('near the limit on moves, a win counts only if it fits', () => {
    latePositions(id, 12, 6).forEach((game, index) => {
      agreesWithPlainSearch(nearLimit(game, 3 + index));
    });
  });

  test('a small budget gives unknown or the true verdict, never a wrong one', () => {
    const seen = new Set<Verdict>();
    for (let deal = 1; deal <= 12; deal++) {
      const game = newGame({ variant: id, deal });
      const truth = solve(game).verdict;
      expect(solve(game, { budget: 0 }).verdict).toBe('unknown');
      for (const budget of [1, 20, 100, 101, 500, 5000]) {
        const { verdict } = replayed(game, { budget });
        expect([truth, 'unknown']).toContain(verdict);
        seen.add(verdict);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['unknown', 'winnable']));
  });
});

test.each(DISTINCT_VARIANTS.filter(({ stock }) => stock > 0))(
  'late positions of $name agree with a plain search as the stock runs down',
  async ({ id }) => {
    // Pruning errs, if at all, where a position has no draw to spare.
    const sizes = fc.integer({ min: 6, max: 16 });
    await fc.assert(
      fc.property(fc.noBias(fc.integer()), fc.noBias(sizes), (seed, cards) => {
        const late = latePosition(id, seed, cards);
        const jokers = late.line.includes('joker') ? late.setup.jokers : 1;
        let game = playAll(newGame({ ...late.setup, jokers }), late.line);
        while (game.stock.length > 0) {
          game = play(game, 'draw');
          agreesWithPlainSearch(game);
        }
      }),
      { seed: 3, numRuns: 25, endOnFailure: true },
    );
  },
);

test('an answer does not depend on what was solved before', () => {
  const games = VARIANTS.flatMap(({ id }) =>
    [1, 2, 3].map((deal) => newGame({ variant: id, deal })),
  );
  const answer = (game: Game): Solution => solve(game, { budget: 3000, useJokers: true });
  expect(games.toReversed().map(answer).reverse()).toEqual(games.map(answer));
});

test('a lost Golf deal is won with one joker where one is enough, and else with more', () => {
  const needs = new Set<string>();
  for (let deal = 1; deal <= 20; deal++) {
    const withOne = replayed(newGame({ variant: 'golf', deal, jokers: 1 }), { useJokers: true });
    const { verdict, moves } = replayed(newGame({ variant: 'golf', deal }), { useJokers: true });
    const jokers = moves.filter((move) => move === 'joker').length;
    expect(verdict).toBe('winnable');
    expect(jokers <= 1).toBe(withOne.verdict === 'winnable');
    needs.add(['none', 'one'][jokers] ?? 'more');
  }
  expect(needs.size).toBe(3);
});

test.each([7, 17])(
  'in Golf deal %i, a layout that fails once the joker is spent wins with it',
  (deal) => {
    agreesWithPlainSearch(newGame({ variant: 'golf', deal, jokers: 1 }));
  },
);

test('a won game is winnable with no more moves, and a resigned one is not', () => {
  const game = newGame({ variant: 'tripeaks', deal: 1 });
  const won = playAll(game, solve(game).moves);
  expect(solve(won, { budget: 0 })).toEqual({ verdict: 'winnable', moves: [] });
  expect(solve(play(game, 'resign'))).toEqual({ verdict: 'unwinnable', moves: [] });
});

test.each([-1, 1.5, NaN, '10', null])('a budget of %s is refused', (budget) => {
  const game = newGame({ variant: 'golf', deal: 1 });
  expect(() => solve(game, { budget: budget as number })).toThrow(/whole number of positions/);
});

test('a word in place of true or false for jokers is refused', () => {
  const game = newGame({ variant: 'golf', deal: 1 });
  expect(() => solve(game, { useJokers: 'no' as never })).toThrow(/true or false/);
});
