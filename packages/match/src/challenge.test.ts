import { newGame, playAll, toRecord, type Move } from '@longrun/engine';
import type { ChallengeGoal } from '@longrun/scoring';
import { expect, test } from 'vitest';
import { listMetChallenges, nameChallengeGame, readChallengeKey } from './challenge.ts';

const IDS: [string, ChallengeGoal][] = [
  ['run_12', { kind: 'run', length: 12 }],
  ['runs_3_5', { kind: 'runs', count: 3, length: 5 }],
  ['stock_8', { kind: 'stock', cards: 8 }],
  ['first_0', { kind: 'first', part: 0 }],
  ['sprint_14_6', { kind: 'sprint', cards: 14, draws: 6 }],
  ['rank_7_4', { kind: 'rank', rank: '7', count: 4 }],
  ['coach_2400', { kind: 'coach', score: 2400 }],
];

test.for(IDS)('stored ids write a goal as %s', ([code, goal]) => {
  expect(nameChallengeGame({ number: 7, goal }, 'k3x')).toBe(`challenge.7.${code}.k3x`);
  expect(readChallengeKey(`challenge.7.${code}.k3x`)).toEqual({ number: 7, goal });
});

test('a challenge is met by the first past game whose moves meet the goal in its id', () => {
  const past = (id: string, ...moves: Move[]) => ({
    id,
    record: toRecord(playAll(newGame({ variant: 'tripeaks', deal: 1 }), [...moves, 'resign'])),
  });
  const games = [
    past('challenge.4.run_2.a', '3C'),
    past('challenge.4.run_2.b', '3C', '4C'),
    past('challenge.4.run_2.c', '3C', '4C'),
    ...['k3x', 'challenge.5.run_x.a', 'challenge.6.first_9.a', 'challenge.8.constructor.a'].map(
      (id) => past(id, '3C', '4C'),
    ),
    { id: 'challenge.9.run_1.a', record: null },
  ];
  expect(listMetChallenges(games)).toMatchObject([{ number: 4, game: games[1] }]);
});
