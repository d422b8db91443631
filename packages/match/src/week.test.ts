import { expect, test } from 'vitest';
import { COURSES, findWeek, findWeeklyCourse, isWeek, weekClosesAt, weekOpensAt } from './index.ts';

// As `date -u +%G-W%V` gives them.
test.each([
  ['2026-12-25T12:00Z', '2026-W52'],
  ['2026-12-27T23:59:59.999Z', '2026-W52'],
  ['2026-12-28T00:00Z', '2026-W53'],
  ['2027-01-03T12:00Z', '2026-W53'],
  ['2027-01-04T00:00Z', '2027-W01'],
  ['2024-12-30T00:00Z', '2025-W01'],
  ['2028-01-02T00:00Z', '2027-W52'],
])('%s is in week %s', (time, week) => {
  expect(findWeek(Date.parse(time))).toBe(week);
});

test('a week opens on Monday, and closes an hour into the next', () => {
  expect(weekOpensAt('2026-W53')).toBe(Date.parse('2026-12-28T00:00Z'));
  expect(weekClosesAt('2026-W53')).toBe(Date.parse('2027-01-04T01:00Z'));
});

test('only weeks of the calendar are weeks', () => {
  const typed = ['2026-W53', '2027-W53', '2027-W00', '2027-W1', '2027-01-04', '', '2027-W01'];
  expect(typed.filter(isWeek)).toEqual(['2026-W53', '2027-W01']);
});

test('the courses take turns, across the new year too', () => {
  const courses = ['2026-W52', '2026-W53', '2027-W01', '2027-W02'].map(findWeeklyCourse);
  expect(new Set(courses).size).toBe(COURSES.length);
  expect(courses[3]).toBe(courses[0]);
});
