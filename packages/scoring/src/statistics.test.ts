import { expect, test } from 'vitest';
import { bestTime, dailyStreak, statistics } from './index.ts';

const game = (change = {}) => ({
  variant: 'tripeaks',
  jokers: 0,
  undo: true,
  won: true,
  score: 800,
  longestRun: 6,
  fresh: true,
  helped: false,
  shareOfPar: null,
  ...change,
});

test('a win on a retry is not counted, sets no record and extends no streak', () => {
  const lost = game({ won: false, score: 300, longestRun: 3 });
  expect(statistics([lost, game({ fresh: false, shareOfPar: 1 })])).toEqual(statistics([lost]));
  expect(statistics([lost])).toMatchObject({ played: 1, won: 0, winStreak: 0 });
});

test('a helped game counts as won but sets no record', () => {
  const [entry] = statistics([
    game(),
    game({ helped: true, score: 2000, longestRun: 20 }),
  ]).variants;
  expect(entry).toMatchObject({
    played: 2,
    won: 2,
    best: { won: true, score: 800 },
    longestRun: 6,
  });
});

test('records are kept apart by variant and options', () => {
  const changes = [{}, { jokers: 1 }, { undo: false }, { variant: 'golf' }];
  const { variants } = statistics(changes.map((change, score) => game({ ...change, score })));
  expect(variants.map(({ best }) => best.score)).toEqual([0, 1, 2, 3]);
});

test('a higher-scoring loss does not take a Tri Peaks record from a win', () => {
  expect(statistics([game(), game({ won: false, score: 1340 })]).variants[0].best).toEqual({
    won: true,
    score: 800,
  });
});

test('a loss ends a win streak, and the best streak is remembered', () => {
  const games = [true, true, true, false, true].map((won) => game({ won }));
  expect(statistics(games)).toMatchObject({ played: 5, won: 4, winStreak: 1, bestWinStreak: 3 });
});

test('the best time is of a fresh win without help that was timed', () => {
  const others = [{ won: false }, { fresh: false }, { helped: true }, { seconds: undefined }].map(
    (change) => game({ seconds: 5, ...change }),
  );
  expect(bestTime(others)).toBeNull();
  expect(bestTime([...others, ...[90, 70, 80].map((seconds) => game({ seconds }))])).toBe(70);
});

test('the mean share of par leaves out games that have none', () => {
  const games = [0.5, null, 1].map((shareOfPar) => game({ shareOfPar }));
  expect(statistics(games).variants[0]).toMatchObject({ meanShareOfPar: 0.75, gamesWithShare: 2 });
  expect(statistics(games.slice(1), statistics(games.slice(0, 1)))).toEqual(statistics(games));
});

test.each([
  [[], { current: 0, best: 0 }],
  [['2026-03-30', '2026-03-28', '2026-03-29', '2026-03-29'], { current: 3, best: 3 }],
  [['2026-03-28', '2026-03-29'], { current: 2, best: 2 }],
  [['2026-02-28', '2026-03-01', '2026-03-28'], { current: 0, best: 2 }],
])('dailies on %j make the streak %j on 30 March', (dates, streak) => {
  expect(dailyStreak(dates, '2026-03-30')).toEqual(streak);
});
