import { DAILY_VARIANTS } from '@longrun/solver';
import { expect, test } from 'vitest';
import { buildPayload } from '../rest/payload.ts';
import { dailyPostMessage } from './daily-post.ts';

test('a busy server’s post keeps every daily and the streak, even without an embed', () => {
  const entries = Array.from({ length: 10 }, (_, n) => ({
    ...{ rank: n + 1, place: n + 1, name: '_'.repeat(32) },
    ...{ won: true, score: 12_340, shareOfPar: 0.9 },
  }));
  const results = DAILY_VARIANTS.map((variant) => ({ variant, par: 13_000, total: 40, entries }));
  const news = { serverId: '1', channelId: '2', date: '2026-05-01', streak: 7, results };
  const { content } = buildPayload(dailyPostMessage(news), 'text', '').body;
  expect(content?.match(/🥉/g)).toHaveLength(DAILY_VARIANTS.length);
  expect(content).toMatch(/and 3\d more\n-# This server’s streak: 7 days$/);
});
