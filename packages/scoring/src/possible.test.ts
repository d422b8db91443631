import { isCard, isOver, legalMoves, newGame, play, VARIANTS, view } from '@longrun/engine';
import { expect, test } from 'vitest';
import { isPossibleResult, resultOf } from './index.ts';

test.each(VARIANTS)('every result on the way through games of $name is possible', (variant) => {
  for (let deal = 1; deal <= 10; deal++) {
    const jokers = variant.stock > 0 ? 'unlimited' : 0;
    let game = newGame({ variant: variant.id, deal, jokers, undo: false });
    for (;;) {
      const { longestRun, status } = view(game);
      expect(isPossibleResult(variant.id, { ...resultOf(game), longestRun })).toBe(true);
      if (isOver(status)) break;
      game = play(game, legalMoves(game).find(isCard) ?? legalMoves(game)[0]);
    }
  }
});

test.each([
  ['tripeaks', true, 28, 4060],
  ['tripeaks', false, 27, 3780],
  ['tripeaks', true, 9, 1360],
  ['golf', true, 35, 20_800],
  ['golf', false, 1, 2280],
  ['golf', false, 0, 0],
])('%s, won: %s, with a longest run of %d scores at most %d', (variant, won, longestRun, most) => {
  const judge = (score) => isPossibleResult(variant, { won, longestRun, score });
  expect([judge(most), judge(most + 10)]).toEqual([true, false]);
});

test.each([
  ['a run longer than the tableau', { won: true, longestRun: 29, score: 300 }],
  ['a loss that cleared the tableau', { won: false, longestRun: 28, score: 300 }],
  ['a win without a card', { won: true, longestRun: 0, score: 0 }],
  ['a score below 0 where nothing has a price', { won: false, longestRun: 1, score: -10 }],
])('%s is impossible', (_what, result) => {
  expect(isPossibleResult('tripeaks', result)).toBe(false);
});
