import { MAX_DEAL, playAll, view } from '@longrun/engine';
import { goalProgress, score } from '@longrun/scoring';
import { expect, test } from 'vitest';
import { challenge, meets, type Challenge } from './challenge.ts';
import { dailyChallengeNumbers, locateChallenge } from './challenge/calendar.ts';
import { coachGame } from './coach.ts';
import PINNED from '../test/reference/challenges.json' with { type: 'json' };

const NUMBERS = [...Array.from({ length: 30 }, (_, index) => index + 1), 2 ** 32 + 1, MAX_DEAL];
const MADE = NUMBERS.map(challenge);

/** The coach's score is left out, as a later coach may set another. */
function describe({ number, game: { setup }, goal }: Challenge): string {
  const values = goal.kind === 'coach' ? [goal.kind] : Object.values(goal);
  return [number, setup.variant, setup.deal, ...values].join(' ');
}

test('a number gives the same deal and goal in every release', () => {
  expect(MADE.map(describe)).toEqual(PINNED);
  expect(new Set(MADE.map(({ goal }) => goal.kind)).size).toBe(7);
});

test('the goal stays open along the proving line, and its last move meets it', () => {
  for (const { game, goal, moves } of MADE) {
    expect(game.moves).toEqual([]);
    expect(view(game).jokersLeft).toBe(0);
    expect(JSON.parse(JSON.stringify(goal))).toEqual(goal);
    const before = moves.map((_, made) => goalProgress(playAll(game, moves.slice(0, made)), goal));
    expect(before.filter(({ status }) => status !== 'open')).toEqual([]);
    expect([meets(game, goal), meets(playAll(game, moves), goal)]).toEqual([false, true]);
  }
});

test('the score to beat is the coach’s own, or one less', () => {
  const { game, goal } = MADE.find((made) => made.goal.kind === 'coach')!;
  const { total } = score(coachGame(game));
  expect([total, total - 1]).toContain(goalProgress(game, goal).target);
});

test('a day has three challenges of its own, easy to hard and of three kinds', () => {
  const numbers = dailyChallengeNumbers('2026-12-25');
  expect(numbers).toEqual([2221021, 2221022, 2221023]);
  expect(numbers.map(locateChallenge)).toEqual(
    ['easy', 'medium', 'hard'].map((level) => ({ level, date: '2026-12-25' })),
  );
  expect(new Set(numbers.map((number) => challenge(number).goal.kind)).size).toBe(3);
  expect([7, MAX_DEAL].map((number) => locateChallenge(number).date)).toEqual([null, null]);
});

test.for([0, -1, 1.5, 2 ** 53, NaN, '7', undefined])('%s is no challenge', (number) => {
  expect(() => challenge(number as number)).toThrow('A challenge is a whole number');
});
