import { createHmac } from 'node:crypto';
import { newGame } from '@longrun/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { plainlyWinnable } from '../test/plain-search.ts';
import { DAILY_VARIANTS, dailyClosesAt, dailyDate, dailyDeal, dailyOptions } from './daily.ts';

const SECRET = 'a test secret';

// Results are stored against daily deals. If one of these changes, the change is the fault.
test.each([
  ['tripeaks', '2026-12-25', 3510418620256885],
  ['tripeaks', '2028-02-29', 611548475441397],
  ['golf', '2026-12-25', 1623087216786791],
  ['golf', '2028-02-29', 5738006460867685],
  ['golf-tripeaks', '2026-12-25', 490081191881601],
  ['golf-tripeaks', '2028-02-29', 7447140606913827],
] as const)('the %s daily of %s is always deal %i', async (variant, date, deal) => {
  expect(await dailyDeal(SECRET, variant, date)).toBe(deal);
});

test('the daily is the first number of the HMAC series that can be won without a joker', async () => {
  const candidate = (counter: number): number => {
    const digest = createHmac('sha256', SECRET).update(`golf:2026-12-25:${counter}`).digest();
    return Number(digest.readBigUInt64BE() >> 11n);
  };
  let counter = 0;
  while (!plainlyWinnable(newGame({ variant: 'golf', deal: candidate(counter) }))) counter++;
  expect(counter).toBeGreaterThan(0);
  expect(await dailyDeal(SECRET, 'golf', '2026-12-25')).toBe(candidate(counter));
});

test('another secret gives another deal', async () => {
  const deals = [SECRET, `${SECRET}é`].map((secret) => dailyDeal(secret, 'golf', '2026-12-25'));
  expect(new Set(await Promise.all(deals)).size).toBe(2);
});

test('the Tri Peaks daily has no joker or undo, and the two Golfs have both', () => {
  expect(Object.fromEntries(DAILY_VARIANTS.map((id) => [id, dailyOptions(id)]))).toEqual({
    tripeaks: { jokers: 0, undo: false },
    golf: { jokers: 'unlimited', undo: true },
    'golf-tripeaks': { jokers: 'unlimited', undo: true },
  });
});

test.each([
  ['UTC', 0],
  ['Pacific/Kiritimati', -14],
  ['Pacific/Pago_Pago', 11],
])('in %s the date turns at midnight UTC, and its daily closes 25 hours on', (zone, behind) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(new Date('2027-01-01').getTimezoneOffset()).toBe(60 * behind);
  expect(dailyDate(Date.parse('2026-12-31T23:59:59.999Z'))).toBe('2026-12-31');
  expect(dailyDate(Date.parse('2027-01-01T00:00:00Z'))).toBe('2027-01-01');
  expect(dailyClosesAt('2026-12-31')).toBe(Date.parse('2027-01-01T01:00:00Z'));
});

test.each(['2026-02-30', '2026-13-01', '2026-1-5', '25/12/2026', '2026-12-25T00:00', ''])(
  '“%s” is refused as a date',
  async (date) => {
    expect(() => dailyClosesAt(date)).toThrow(/day of the calendar/);
    await expect(dailyDeal(SECRET, 'golf', date)).rejects.toThrow(/day of the calendar/);
  },
);

test.each([NaN, Infinity, 1e15])('%d is refused as a time', (time) => {
  expect(() => dailyDate(time)).toThrow(/epoch milliseconds/);
});

test('there is no daily without a secret, or of a game that has none', async () => {
  await expect(dailyDeal(' ', 'golf', '2026-12-25')).rejects.toThrow(/needs a secret/);
  await expect(dailyDeal(SECRET, 'black-hole', '2026-12-25')).rejects.toThrow(/has no daily/);
});
