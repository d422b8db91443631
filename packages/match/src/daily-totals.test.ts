import { expect, test } from 'vitest';
import { addUpDays, findPeriodDates, type DayOrder } from './daily-totals.ts';

const repeat = (count: number, day: DayOrder): DayOrder[] => Array<DayOrder>(count).fill(day);

test('a day earns the percentage of its players that one matched or beat', () => {
  expect(addUpDays('week', [[['ada'], ['bo', 'cy'], ['di']]])).toEqual([
    { player: 'ada', points: 100, days: 1, rank: 1, place: 1 },
    { player: 'bo', points: 75, days: 1, rank: 2, place: 2 },
    { player: 'cy', points: 75, days: 1, rank: 3, place: 2 },
    { player: 'di', points: 25, days: 1, rank: 4, place: 4 },
  ]);
});

test('in a crowd only the best earns 100, and the last still earns 1', () => {
  const crowd = Array.from({ length: 1000 }, (_, index) => [`p${index}`]);
  const points = addUpDays('month', [crowd]).map((total) => total.points);
  expect([points[0], points[1], points.at(-1)]).toEqual([100, 99, 1]);
});

test('the best 5 days of a week count, and the best 20 of a month', () => {
  const days = [...repeat(2, [['bo'], ['ada']]), ...repeat(5, [['ada', 'cy']])];
  expect(addUpDays('week', days)).toEqual([
    { player: 'ada', points: 500, days: 7, rank: 1, place: 1 },
    { player: 'cy', points: 500, days: 5, rank: 2, place: 1 },
    { player: 'bo', points: 200, days: 2, rank: 3, place: 3 },
  ]);
  expect(addUpDays('month', repeat(31, [['ada']]))).toMatchObject([{ points: 2000, days: 31 }]);
});

test.each([
  ['week', '2027-01-03', '2026-12-28', '2027-01-03'],
  ['week', '2027-01-04', '2027-01-04', '2027-01-10'],
  ['month', '2028-02-01', '2028-02-01', '2028-02-29'],
  ['month', '2026-12-31', '2026-12-01', '2026-12-31'],
] as const)('the %s of %s runs from %s to %s', (period, date, from, to) => {
  expect(findPeriodDates(period, date)).toEqual({ from, to });
});
