import { expect, test } from 'vitest';
import type { PastGame } from '../storage/past-game.ts';
import { listCountedRounds } from './round-history.ts';

/** Hole n takes n strokes, which makes 45. */
function listHoles(id: string, lastHole: Partial<PastGame> = {}): PastGame[] {
  return Array.from({ length: 9 }, (_, index) => ({
    ...{ id: `${id}.${index + 1}`, score: -(index + 1), fresh: true, helped: false },
    ...(index === 8 && lastHole),
  })) as PastGame[];
}

test('a round counts with its nine holes, and not with a hint, seen cards or a hole missing', () => {
  const games = [
    ...listHoles('round.garden.1.a'),
    ...listHoles('round.castle.2.b', { score: 4 }),
    ...listHoles('round.garden.3.c', { helped: true }),
    ...listHoles('round.garden.4.d', { fresh: false }),
    ...listHoles('round.garden.5.e', { id: 'round.garden.5.other.9' }),
    ...listHoles('round.moon.6.f'),
    ...listHoles('casual'),
  ];
  expect(listCountedRounds(games)).toEqual([
    { id: 'round.garden.1.a', course: 'garden', strokes: 45 },
    { id: 'round.castle.2.b', course: 'castle', strokes: 32 },
  ]);
});
