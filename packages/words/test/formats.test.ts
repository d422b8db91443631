import { expect, test } from 'vitest';
import * as words from '../src/index.ts';

test('a share is rounded down, so only par is 100%', () => {
  expect([0, 0.29, 2 / 3, 0.9999, 1].map(words.formatShare)).toEqual([
    '0%',
    '29%',
    '66%',
    '99%',
    '100%',
  ]);
});

test('numbers, points and prices have a real minus sign', () => {
  expect([1240, -400, -0].map(words.formatNumber)).toEqual(['1,240', '−400', '0']);
  expect([30, -1000, 0].map(words.formatPoints)).toEqual(['+30', '−1,000', '0']);
  expect([-400, 0].map((price) => words.formatPrice('golf', price))).toEqual(['−400', 'free']);
  expect(words.formatPrice({ variant: 'golf', rules: { scoring: 'strokes' } }, -3)).toBe('+3');
});

test('a duration reads like a clock', () => {
  expect([0, 187.9, 3787].map(words.formatDuration)).toEqual(['0:00', '3:07', '1:03:07']);
});

test('a calendar date is the same day everywhere, and a moment is the reader’s day', () => {
  expect(words.formatDate('2031-01-02')).toBe('2 January 2031');
  expect(words.formatDay(new Date(2031, 0, 2, 23, 59).getTime())).toBe('2 Jan 2031');
  expect(words.formatTime(new Date(2031, 0, 2, 11, 5).getTime())).toMatch(/^11.05/);
});

test('a list ends in “and” or “or”', () => {
  expect(words.formatList(['a', 'b', 'c'])).toBe('a, b and c');
  expect(words.formatList(['a', 'b'], 'or')).toBe('a or b');
});

test('7 of 35 is two green squares, and only the whole is ten', () => {
  expect(words.formatProgress(7, 35)).toBe('🟩🟩⬜⬜⬜⬜⬜⬜⬜⬜');
  expect([34, 35].map((done) => words.formatProgress(done, 35).includes('⬜'))).toEqual([
    true,
    false,
  ]);
});

test('deals, options, moves and ranks have names', () => {
  expect([{ deal: 1005 }, {}].map(words.nameDeal)).toEqual(['Deal 1005', 'Pasted board']);
  expect(words.nameOptions({ jokers: 1, undo: false })).toBe('One joker, no undo');
  expect(words.nameOptions({ jokers: 'unlimited', undo: true })).toBe('Unlimited jokers, undo');
  expect(['TH', 'draw', 'undo'].map(words.nameMove)).toEqual(['10♥', 'a draw', 'an undo']);
  expect([1, 8, 10, 12].map(words.nameAnyOfRank)).toEqual(['an ace', 'an 8', 'a 10', 'a queen']);
});
