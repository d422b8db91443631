import { expect, test } from 'vitest';
import { findRatingChange, ratePuzzles, type PuzzleAttempt } from './puzzle-rating.ts';

function attempt(
  puzzle: number,
  solved: boolean,
  more: Partial<PuzzleAttempt> = {},
): PuzzleAttempt {
  return { puzzle, solved, difficulty: 900, at: puzzle, streak: 0, ...more };
}

test('a first puzzle at a newcomer’s own level moves the rating as Glickman’s formulas say', () => {
  // g(100) = 0.953, v = 4.403 and the new deviation is 206.3, so 206.3² ÷ 173.72 × 0.953 ÷ 2 = 117.
  expect(ratePuzzles([])).toMatchObject({ rating: 900, provisional: true, tried: 0 });
  expect(ratePuzzles([attempt(1, true)]).rating).toBe(1017);
  expect(ratePuzzles([attempt(1, false)]).rating).toBe(783);
});

test('only the earliest try at a puzzle counts, and at the same instant the miss', () => {
  const miss = attempt(1, false);
  for (const at of [1, 2])
    expect(ratePuzzles([attempt(1, true, { at, streak: 4 }), miss])).toEqual(ratePuzzles([miss]));
});

test('two devices’ logs give one standing, in whatever order and however often they are merged', () => {
  const phone = [
    attempt(1, true, { streak: 1 }),
    attempt(3, true, { streak: 2 }),
    attempt(5, false),
  ];
  const laptop = [attempt(2, false), attempt(3, false, { at: 9 }), attempt(4, true)];
  const merged = ratePuzzles([...phone, ...laptop]);
  expect(merged).toMatchObject({ tried: 5, solved: 3, bestStreak: 2 });
  expect(ratePuzzles([...laptop, ...phone, ...laptop])).toEqual(merged);
  const changes = [1, 2, 3, 4, 5, 6].map((n) => findRatingChange([...laptop, ...phone], n));
  expect(changes.map(Math.sign)).toEqual([1, -1, 1, 1, -1, 0]);
  expect(changes.reduce((sum, change) => sum + change, 900)).toBe(merged.rating);
});

test.each([700, 1800])('a player who solves all up to %i settles there', (strength) => {
  const log: PuzzleAttempt[] = [];
  for (let puzzle = 1; puzzle <= 80; puzzle++) {
    const difficulty = ratePuzzles(log).rating;
    log.push(attempt(puzzle, difficulty <= strength, { difficulty }));
  }
  expect(Math.abs(ratePuzzles(log).rating - strength)).toBeLessThan(40);
  expect(ratePuzzles(log).provisional).toBe(false);
});
