import { newGame, playAll } from '@longrun/engine';
import { fairReview, type Moment } from '@longrun/solver';
import { expect, test } from 'vitest';
import { explainFairStep, explainMoment, explainVerdict } from './fair-review.ts';

test.each<[Moment['detail'], string]>([
  [{ reason: 'starts-run', cards: ['8C', '9D'] }, 'After 7♥, 8♣ and 9♦ can follow.'],
  [{ reason: 'longer-run', count: 5, against: 0 }, '7♥ starts a run of 5 cards.'],
  [{ reason: 'turns-up-more', count: 1, against: 0 }, '7♥ turns up a card, and 5♠ turns up none.'],
  [{ reason: 'covers-more', count: 4, against: 1 }, '7♥ blocks 4 cards, and 5♠ only 1.'],
  [{ reason: 'keeps-card', count: 3 }, '5♠ could wait: it also fits on 3 cards still to be seen.'],
])('a moment’s reason names the right move (%#)', (detail, words) => {
  const moment = { step: 0, move: '5S', chance: 0.2, better: '7H', betterChance: 0.5 } as const;
  expect(explainMoment({ ...moment, detail })).toBe(words);
});

test('each move is told as a choice, an undo or a move that is not judged', () => {
  const start = newGame({ variant: 'tripeaks', deal: 1 });
  const found = fairReview(playAll(start, ['draw', 'undo', '3C', 'resign']));
  expect([0, 1, 2, 3].map((index) => explainFairStep(found, index))).toEqual([
    expect.stringMatching(/^\S+ was better: \d+% to win, against \d+% for a draw\. .+\.$/),
    'The last move was taken back.',
    '3♣ is not judged: an undo had shown you cards to come.',
    'You stopped here.',
  ]);
  expect(explainVerdict(found)).toBe('You stopped while you still had a chance of winning.');
});
