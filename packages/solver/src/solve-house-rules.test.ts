import { readFileSync } from 'node:fs';
import { isCard, newGame, play, playAll, rulesOf, view } from '@longrun/engine';
import { expect, test } from 'vitest';
import { seededRandom } from '../test/late-positions.ts';
import { plainlyWinnable } from '../test/plain-search.ts';
import { pickRandomRules } from '../test/random-rules.ts';
import { difficulty } from './difficulty.ts';
import { solve } from './solve.ts';
import { findShape } from './shape.ts';
import { winnableDeal } from './winnable.ts';

const REFERENCE = readFileSync(new URL('../test/reference/house-rules.jsonl', import.meta.url))
  .toString()
  .trim()
  .split('\n')
  .map((row) => JSON.parse(row));

const columns = (count, height) => Array(height).fill('#.'.repeat(count)).join('\n');

const isWide = (rules) => findShape(rulesOf({ variant: 'golf', rules })).lanes.length > 12;

function solved(game, options?) {
  const solution = solve(game, options);
  const won = view(playAll(game, solution.moves)).status === 'won';
  expect(won).toBe(solution.verdict === 'winnable');
  return solution;
}

/** Uses up the stock until only so many cards are left to draw. */
const drawnTo = (game, left) =>
  playAll(
    game,
    game.stock.slice(left).map(() => 'draw'),
  );

/** Breadth first through the engine's own moves. */
function countFewestMoves(game, useJokers) {
  let level = [game];
  for (let moves = 0; level.length > 0; moves++) {
    const next = new Map();
    for (const position of level) {
      const { status, legalMoves } = view(position);
      if (status === 'won') return moves;
      for (const move of legalMoves.filter((legal) => useJokers || legal !== 'joker')) {
        const after = play(position, move);
        next.set([after.tableau, after.waste.at(-1), after.stock.length].join(), after);
      }
    }
    level = [...next.values()];
  }
  return null;
}

test('every reference deal under house rules gets its verdict and its shortest win', () => {
  for (const { deal, rules, winnable, shortest } of REFERENCE) {
    const game = newGame({ variant: 'golf', deal, rules, jokers: 0 });
    expect(solved(game).verdict, `deal ${deal}`).toBe(winnable ? 'winnable' : 'unwinnable');
    const { moves, exact } = solved(game, { shortest: true });
    expect([winnable ? moves.length : null, exact], `deal ${deal}`).toEqual([shortest, true]);
  }
});

test('on random layouts, a plain search wins with the stock of the shortest win and no less', () => {
  const random = seededRandom(13);
  const seen = new Set();
  for (let deal = 1; deal <= 120; deal++) {
    let rules = pickRandomRules(10 + (deal % 9), random);
    // A layout of many lanes is searched in another way, and is rare by chance.
    while (deal % 3 === 0 && !isWide(rules)) rules = pickRandomRules(15, random);
    const opening = newGame({ variant: 'golf', deal, rules, jokers: 1 });
    const game = drawnTo(opening, 1 + (deal % (isWide(rules) ? 7 : 14)));
    const where = `deal ${deal} of ${JSON.stringify(rules)}`;
    for (const useJokers of [false, true]) {
      const winnable = solved(game, { useJokers }).verdict === 'winnable';
      expect(winnable, where).toBe(plainlyWinnable(game, useJokers));
      seen.add([winnable, isWide(rules), rules.kings].join());
    }
    const { verdict, moves } = solved(game, { shortest: true });
    const draws = moves.filter((move) => !isCard(move)).length;
    if (verdict !== 'winnable' || draws === 0) continue;
    expect(plainlyWinnable({ ...game, stock: game.stock.slice(0, draws - 1) }), where).toBe(false);
  }
  // Both verdicts, on narrow and wide layouts, under each king rule.
  expect(seen.size).toBe(12);
});

test.each([
  [9, 4],
  [8, 5],
  [8, 4],
  [11, 3],
  [13, 2],
  [13, 3],
])('%i columns of %i are decided, and some deals are won', (count, height) => {
  const rules = { layout: columns(count, height) };
  const verdicts = [1, 2, 3, 4, 5, 6].map(
    (deal) => solved(newGame({ variant: 'golf', deal, rules })).verdict,
  );
  expect(verdicts).toContain('winnable');
  expect(verdicts).not.toContain('unknown');
});

test.each([0, 1, 'unlimited'])('with jokers %s, no line is shorter than the shortest', (jokers) => {
  for (let deal = 1; deal <= 6; deal++) {
    const rules = { layout: columns(2, 5) };
    const game = drawnTo(newGame({ variant: 'golf', deal, rules, jokers }), 16);
    const { verdict, moves } = solved(game, { shortest: true, useJokers: true });
    expect(verdict === 'winnable' ? moves.length : null).toBe(countFewestMoves(game, true));
  }
});

test('a win that the budget could not prove shortest is still a win, and says so', () => {
  const game = newGame({ variant: 'tripeaks', deal: 1 });
  expect(solved(game, { shortest: true, budget: 2000 })).toMatchObject({
    verdict: 'winnable',
    exact: false,
  });
  expect(() => solve(game, { shortest: 'yes' })).toThrow(/true or false/);
});

test('house rules have winnable deals of each difficulty', () => {
  const choice = { variant: 'golf', rules: { layout: columns(6, 4), kings: 'stop' } };
  for (const level of ['easy', 'medium', 'hard']) {
    const deal = winnableDeal(choice, { difficulty: level, from: 1 });
    expect(difficulty(newGame({ ...choice, deal }))).toBe(level);
  }
});

test('a layout that cannot be won is not searched for ever', () => {
  const layout = '#.#.#.#.#\n.#.#.#.#\n'.repeat(4) + '..#.#.#';
  const choice = { variant: 'golf', rules: { layout, kings: 'dead' } };
  expect(() => winnableDeal(choice, { from: 1 })).toThrow(/No winnable deal turned up among 5000/);
});
