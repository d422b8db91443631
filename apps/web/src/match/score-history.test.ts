import { newGame, playAll } from '@longrun/engine';
import { expect, test } from 'vitest';
import { listScores } from './score-history.ts';

test('a race’s graph starts at nothing for points, and at a stroke a card for strokes', () => {
  const listAfterTwoCards = (rules) =>
    listScores(playAll(newGame({ variant: 'golf', deal: 3, rules }), ['2S', '3D']));
  expect(listAfterTwoCards(undefined)).toEqual([0, 20, 60]);
  expect(listAfterTwoCards({ scoring: 'strokes' })).toEqual([-35, -34, -33]);
});
