import { formatBoard, newGame, play, VARIANTS, type Game } from '@longrun/engine';
import { expect, test } from 'vitest';
import { difficulty } from './difficulty.ts';
import { measureEase } from './verdict/playouts.ts';
import { toProblem } from './verdict/problem.ts';

test.each(VARIANTS)('the winnable deals of $name fall into three like shares', ({ id }) => {
  const counts = { easy: 0, medium: 0, hard: 0 };
  for (let deal = 1, rated = 0; rated < 120; deal++) {
    const third = difficulty(newGame({ variant: id, deal }));
    if (!third) continue;
    counts[third]++;
    rated++;
  }
  // Three standard deviations either side of 40.
  for (const count of Object.values(counts)) expect(Math.abs(count - 40)).toBeLessThanOrEqual(15);
});

test('a deal that needs a joker has no difficulty', () => {
  expect(difficulty(newGame({ variant: 'golf', deal: 1, jokers: 'unlimited' }))).toBeNull();
});

test('difficulty belongs to the deal, however it was entered and whatever has been played', () => {
  const game = newGame({ variant: 'tripeaks', deal: 8 });
  const others: Game[] = [
    play(play(game, 'draw'), 'resign'),
    newGame({ variant: 'tripeaks', board: formatBoard(game), jokers: 1, undo: false }),
  ];
  expect([game, ...others].map(difficulty)).toEqual(['hard', 'hard', 'hard']);
});

test('the player who rates deals is the one the thresholds were measured with', () => {
  // If this fails on purpose, run the package's `thresholds` script and renew these ratings.
  const ratings = VARIANTS.map(({ id }) =>
    measureEase(toProblem(newGame({ variant: id, deal: 2 }))),
  );
  expect(ratings).toMatchInlineSnapshot(`
    [
      2075397,
      2075397,
      26759,
      1222643,
      994966,
      6373,
      3609,
      1096,
      5973,
      3830,
    ]
  `);
});

test('that player does better in Tri Peaks when the cards are face up', () => {
  const deals = Array.from({ length: 150 }, (_, index) => index + 1);
  const total = (variant: string): number =>
    deals.reduce((sum, deal) => sum + measureEase(toProblem(newGame({ variant, deal }))), 0);
  expect(total('tripeaks')).toBeLessThan(total('tripeaks-open'));
});
