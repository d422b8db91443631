import { expect, test } from 'vitest';
import { refusal } from '../test/positions.ts';
import { newGame, play, playAll, variantOf, view } from './index.ts';

const triPeaks = newGame({ variant: 'tripeaks', deal: 1 });

test('events tell of each card, its place in the run, and what it turned up', () => {
  expect(playAll(triPeaks, ['3C', '4C', 'undo', 'draw', 'resign']).events).toEqual([
    { type: 'played', card: '3C', slot: 23, run: 1 },
    { type: 'played', card: '4C', slot: 24, run: 2 },
    { type: 'turned', card: 'KH', slot: 14 },
    { type: 'undone', move: '4C' },
    { type: 'drew', card: 'AC' },
    { type: 'resigned' },
  ]);
});

test('each pyramid is announced when its top card goes, and the win comes last', () => {
  const opening = newGame({ variant: 'golf-tripeaks', deal: 1 });
  const { events } = playAll(
    opening,
    opening.tableau.toReversed().flatMap((card) => ['joker', card]),
  );
  expect(events.filter(({ type }) => type === 'cleared').map(({ group }) => group)).toEqual([
    2, 1, 0,
  ]);
  expect(events.slice(-3)).toEqual([
    { type: 'played', card: 'JD', slot: 0, run: 1 },
    { type: 'cleared', group: 0 },
    { type: 'won', stock: 21 },
  ]);
});

test('moves are read as people type them', () => {
  expect(playAll(triPeaks, ['3c', '4♣️', ' Draw ', 'UNDO']).moves).toEqual([
    '3C',
    '4C',
    'draw',
    'undo',
  ]);
});

test('playing and undoing a card ten times grows neither the longest run nor the cards cleared', () => {
  const game = playAll(triPeaks, Array(10).fill(['3C', 'undo']).flat());
  expect(view(play(game, '3C'))).toMatchObject({ run: 1, longestRun: 1, cardsLeft: 27 });
});

test('All in a Row starts with any exposed card', () => {
  const { waste, legalMoves } = view(newGame({ variant: 'all-in-a-row', deal: 1 }));
  expect([waste, legalMoves.length]).toEqual([null, 13]);
});

test.each(['Golf-TriPeaks', 'golf tri peaks', 'GOLF_TRIPEAKS'])(
  '%s names Golf Tri Peaks',
  (name) => {
    expect(variantOf(name).id).toBe('golf-tripeaks');
  },
);

test.each([
  [{ variant: 'spider' }, 'unknown-variant', 'The games are tripeaks, tripeaks-open, golf,'],
  [{ variant: 'constructor' }, 'unknown-variant', '“constructor”'],
  [{ variant: 'golf', jokers: 2 }, 'bad-options', 'not “2”'],
  [{ variant: 'golf', undo: 'yes' }, 'bad-options', 'true or false'],
  [{ variant: 'black-hole', jokers: 1 }, 'bad-options', 'without jokers'],
  [{ variant: 'golf', deal: 1, board: 'x' }, 'bad-options', 'not both'],
])('the setup %j is refused', (setup, code, cause) => {
  expect(refusal(() => newGame(setup))).toEqual({ code, message: expect.stringContaining(cause) });
});
