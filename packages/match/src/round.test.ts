import { rulesKey } from '@longrun/engine';
import { countsStrokes } from '@longrun/scoring';
import { expect, test } from 'vitest';
import { COURSES, dealHole, dealRound, makeScorecard } from './index.ts';

// Worked out with Python's hashlib.
test.each([
  ['garden', 1, 1, 1701604347090431],
  ['garden', 1, 9, 1212087550969725],
  ['seaside', 617, 4, 970300162675968],
  ['castle', 9007199254740991, 9, 2715534270104281],
] as const)('%s round %d, hole %d is always deal %d', (course, number, hole, deal) => {
  expect(dealHole({ course, number }, hole).setup).toMatchObject({ deal, jokers: 0, undo: true });
});

test('a round is its course’s holes in turn, for strokes', () => {
  for (const { id, holes } of COURSES) {
    const setups = dealRound({ course: id, number: 5 }).map(({ setup }) => setup);
    expect(setups.map(rulesKey)).toEqual(holes.map(rulesKey));
    expect(setups.every(countsStrokes)).toBe(true);
  }
});

test('neighbouring rounds, and one number on other courses, share no deal', () => {
  const deals = COURSES.flatMap(({ id }) =>
    [1, 2, 3, 10, 11].flatMap((number) => dealRound({ course: id, number })),
  ).map(({ setup }) => setup.deal);
  expect(new Set(deals).size).toBe(3 * 5 * 9);
});

test('a round has no number 0 and no tenth hole', () => {
  expect(() => dealRound({ course: 'garden', number: 0 })).toThrow('whole number from 1');
  expect(() => dealHole({ course: 'garden', number: 1 }, 10)).toThrow('holes 1 to 9');
});

const result = (strokes: number) => ({ won: strokes <= 0, score: 0 - strokes });
const marks = (coach: number, par: number, exact = true) => ({
  coach: result(coach),
  par: { ...result(par), exact },
});

test('a scorecard keeps running totals, and adds the coach and par over the finished holes', () => {
  const known = [marks(2, -1), marks(0, -6), marks(3, 0), marks(9, 9, false)];
  const card = makeScorecard('garden', [result(4), result(-2), result(0)], known);
  expect(card).toMatchObject({ played: 3, strokes: 2, coach: 5, par: -7, parExact: true });
  expect(card.holes.map(({ total }) => total).slice(0, 5)).toEqual([4, 2, 2, null, null]);
  expect(card.holes[2]).toMatchObject({ hole: 3, strokes: 0, won: true, coach: 3, par: 0 });
  expect(card.holes[3]).toMatchObject({ strokes: null, par: 9, parExact: false });
});

test('a scorecard gives no total for a mark that a finished hole still lacks', () => {
  const card = makeScorecard('garden', [result(4), result(1)], [marks(2, 1), { coach: result(1) }]);
  expect(card).toMatchObject({ strokes: 5, coach: 3, par: null });
});
