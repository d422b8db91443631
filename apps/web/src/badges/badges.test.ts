import { newGame, playAll, toRecord, VARIANTS, type Move } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { expect, test } from 'vitest';
import { listGames, times } from '../../test/past-games.ts';
import type { PastGame } from '../storage/past-game.ts';
import { listBadges } from './badges.ts';

/** The earned badges, each with the position of the game that earned it. */
function earn(...changes: Partial<PastGame>[]): Record<string, number> {
  const games = listGames(...changes);
  return Object.fromEntries(
    listBadges(games).flatMap(({ id, earnedBy }) =>
      earnedBy ? [[id, games.indexOf(earnedBy)]] : [],
    ),
  );
}

const LOSS = { won: false };
const FEAT = { longestRun: 20, shareOfPar: 1, undo: false };
const onDay = (day: number) => ({ ...LOSS, daily: `2026-03-${String(day).padStart(2, '0')}` });

test('wins and streaks are earned by the game that completes them, and a loss ends a streak', () => {
  expect(earn(LOSS, {}, {}, LOSS, ...times(8))).toEqual({
    'first-win': 1,
    'short-streak': 6,
    'ten-wins': 11,
  });
  const badges = listBadges(listGames(...times(7), LOSS, {}));
  expect(badges.find(({ id }) => id === 'long-streak')).toMatchObject({ progress: 7, target: 10 });
});

test('practice earns nothing and ends no streak', () => {
  expect(earn(...times(100, { ...FEAT, fresh: false }))).toEqual({});
  expect(earn({}, {}, { ...LOSS, fresh: false }, {})).toMatchObject({ 'short-streak': 3 });
});

test('a game with help counts as a win, but as no feat', () => {
  expect(earn({ ...FEAT, helped: true }, FEAT)).toEqual({
    ...{ 'first-win': 0, 'no-net': 1, 'near-par': 1, par: 1 },
    ...{ 'short-run': 1, 'middle-run': 1, 'long-run': 1 },
  });
});

test('nearly par is not par, and a game with no stock makes no long run', () => {
  expect(earn({ variant: 'black-hole', longestRun: 51, shareOfPar: 0.999 })).toEqual({
    'first-win': 0,
    'near-par': 0,
  });
});

test('seven days of dailies count in whatever order they end, and a day counts once', () => {
  expect(earn(...[1, 2, 2, 3, 5, 6, 7, 4].map(onDay))).toEqual({
    'first-daily': 0,
    'daily-week': 7,
  });
  expect(earn(...[1, 2, 3, 4, 5, 6, 6, 8].map(onDay))).toEqual({ 'first-daily': 0 });
});

test('each game counts once towards variety, and not under house rules', () => {
  const [first, ...others] = VARIANTS.map(({ id }) => ({ variant: id }));
  expect(
    earn(...others, ...others, { ...first, rules: { kings: 'dead' } }, { ...first }),
  ).toMatchObject({ 'some-games': 2, 'every-game': 2 * others.length + 1 });
});

test('a round needs all nine of its holes', () => {
  const holes = COURSES.flatMap(({ id }) =>
    times(9).map((_, index) => ({ ...LOSS, id: `round.${id}.7.a.${index + 1}`, score: -3 })),
  );
  expect(earn(...holes)).toEqual({ 'first-round': 8, 'every-course': holes.length - 1 });
  expect(earn(...holes.slice(1, 9))).toEqual({});
});

test('a challenge counts at the try that meets it, and only once', () => {
  const attempt = (id: string, ...moves: Move[]) => ({
    ...{ ...LOSS, id: `challenge.${id}`, fresh: false },
    record: toRecord(playAll(newGame({ variant: 'tripeaks', deal: 1 }), [...moves, 'resign'])),
  });
  const tries = [
    attempt('4.run_2.a', '3C'),
    attempt('4.run_2.b', '3C', '4C'),
    attempt('4.run_2.c', '3C', '4C'),
  ];
  expect(earn(...tries)).toEqual({ 'first-challenge': 1 });
  expect(listBadges(listGames(...tries)).at(-1)).toMatchObject({ progress: 1, target: 25 });
  expect(earn(...tries, attempt('5.coach_20.a', '3C', '4C'))).toMatchObject({ coach: 3 });
});
