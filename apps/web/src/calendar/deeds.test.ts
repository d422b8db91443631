import { expect, test } from 'vitest';
import type { PastGame } from '../storage/past-game.ts';
import { countDeeds, findMedal, listDeeds, nameLateDaily } from './deeds.ts';
import { addMonths, listWeeks } from './month.ts';

test('a daily counts once for its own month, whether played on its day or later', () => {
  const games = [
    { id: 'a', daily: '2028-02-29', variant: 'golf' },
    { id: nameLateDaily('2028-02-29', 'b'), daily: null, variant: 'golf' },
    { id: nameLateDaily('2028-02-01', 'c'), daily: null, variant: 'golf' },
    { id: 'd', daily: '2028-03-01', variant: 'golf' },
    { id: 'e', daily: null, variant: 'tripeaks' },
  ] as PastGame[];
  expect(countDeeds(listDeeds(games), '2028-02')).toBe(2);
  expect([9, 10, 49, 50].map(findMedal)).toEqual([undefined, 'bronze', 'silver', 'gold']);
});

test('a month is laid out in weeks from the language’s first weekday', () => {
  const weeks = listWeeks('2026-11', 1);
  expect([weeks.length, weeks[0]![5], weeks[0]![6]]).toEqual([6, null, '2026-11-01']);
  expect(weeks[5]!.slice(0, 2)).toEqual(['2026-11-30', null]);
  expect(listWeeks('2026-11', 7)[0]![0]).toBe('2026-11-01');
  expect(addMonths('2027-01', -1)).toBe('2026-12');
});
