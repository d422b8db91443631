import { newGame, toRecord } from '@longrun/engine';
import { expect, test } from 'vitest';
import { listGames, times } from '../../test/past-games.ts';
import type { PastGame } from '../storage/past-game.ts';
import { listNotes } from './meaning.ts';
import { suggestNext } from './suggestion.ts';

const TODAY = '2026-03-10';
const LOSS = {
  won: false,
  score: 100,
  record: toRecord(newGame({ variant: 'tripeaks', deal: 1 })),
};

/** Both are of the last of the games. */
function note(changes: Partial<PastGame>[], cardsLeft = 0) {
  const games = listGames(...changes);
  return listNotes(games.at(-1)!, cardsLeft, games.slice(0, -1));
}

function suggest(changes: Partial<PastGame>[], deals: 'winnable' | 'easy' = 'winnable') {
  const games = listGames(...changes);
  return Object.values(
    suggestNext(games.at(-1)!, games.slice(0, -1), { today: TODAY, deals }),
  ).join(' ');
}

test('a first win is told as that and no more, and so is the first at another game', () => {
  expect(note([LOSS, { fresh: false }, { longestRun: 9 }])).toEqual([{ kind: 'first-win' }]);
  expect(note([{}, { variant: 'golf' }])).toEqual([{ kind: 'first-win-here' }]);
});

test('a record beats an earlier one of the same game and options, without help', () => {
  const before = [{ seconds: 90, longestRun: 6 }, { jokers: 1, score: 9000 } as const, LOSS];
  expect(note([...before, { score: 510, longestRun: 7, seconds: 80 }])).toEqual([
    { kind: 'best-score', before: 500 },
    { kind: 'best-run', count: 7 },
  ]);
  expect(note([...before, { seconds: 89 }])).toEqual([{ kind: 'best-time', before: 90 }]);
  expect(note([...before, { seconds: 90, longestRun: 6 }])).toEqual([]);
  expect(note([...before, { score: 900, helped: true }])).toEqual([]);
  expect(note([...before, { score: 900, fresh: false }])).toEqual([]);
});

test('a streak is told while it lasts, and its end is not', () => {
  expect(note([LOSS, {}, {}, {}])).toEqual([{ kind: 'win-streak', count: 3 }]);
  expect(note([{}, {}, {}, LOSS], 20)).toEqual([]);
  const days = ['2026-03-07', '2026-03-09', TODAY].map((daily) => ({ ...LOSS, daily }));
  expect(note(days, 20)).toEqual([{ kind: 'day-streak', count: 2 }]);
});

test('a loss says how close it was, in practice too', () => {
  expect(note([{ ...LOSS, fresh: false }], 3)).toEqual([{ kind: 'close', count: 25, all: 28 }]);
  expect(note([LOSS], 4)).toEqual([{ kind: 'cleared', count: 24, all: 28 }]);
});

test('a loss leads to its review, and three in a row to an easier deal if there is one', () => {
  expect(suggest([LOSS, {}, LOSS, LOSS])).toBe('review');
  expect(suggest([{}, ...times(3, LOSS)])).toBe('easy');
  expect(suggest(times(3, LOSS), 'easy')).toBe('review');
});

test('wins lead to other things in turn, and three in a row to a harder deal', () => {
  expect([1, 2, 3, 4].map((wins) => suggest(times(wins)))).toEqual([
    'daily tripeaks',
    'challenge',
    'hard',
    'round',
  ]);
  expect(suggest([{}, {}, LOSS, {}])).toBe('variant tripeaks-open');
});

test('an open daily, which has no review yet, leads to one that has not been played', () => {
  const daily = { ...LOSS, record: null, daily: TODAY };
  expect(suggest([daily])).toBe('daily golf');
  expect(suggest([{ ...daily, daily: '2026-03-11' }])).toBe('daily golf');
  expect(
    suggest([daily, { ...daily, variant: 'golf' }, { ...daily, variant: 'golf-tripeaks' }]),
  ).toBe('challenge');
});
