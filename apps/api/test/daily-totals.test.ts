import { expect, test } from 'vitest';
import { readTotals } from '../src/daily/totals.ts';
import { refusal } from './client.ts';
import { asDiscord, link, ME } from './player-calls.ts';
import { connectD1 } from './remote-d1.ts';
import { useApi } from './use-api.ts';

const api = await useApi();
const TOTALS = '/v1/daily/golf/totals';

/** Three results on deal 1, best first. */
const [GOOD, PLAIN, POOR] = [['draw', '7S', 'resign'], ['resign'], ['joker', 'resign']];

async function playDay(date: string, ...plays: [token: string, moves: string[]][]): Promise<void> {
  await api.setClock(`${date}T12:00Z`);
  await api.sql(`INSERT INTO dailies VALUES ('golf', ?, 1, 5460, 1, 1)`, date);
  for (const [token, moves] of plays) await api.play(await api.startDaily('golf', token), moves);
}

async function list(query = ''): Promise<string[]> {
  const { body } = await api.get(TOTALS + query);
  return body.entries.map(
    (each: Record<string, string>) => `${each.place} ${each.name} ${each.points} ${each.days}`,
  );
}

test('weeks and months add up their own days, and follow a merge and an erasure', async () => {
  const ada = await api.newPlayer('Ada');
  const bo = await api.newPlayer('Bo');
  const cy = await api.newPlayer('Cy');
  // A Sunday, and then Monday and Tuesday, which is in the next month.
  await playDay('2031-03-30', [bo, GOOD]);
  await playDay('2031-03-31', [ada, GOOD], [bo, PLAIN], [cy, POOR]);
  await playDay('2031-04-01', [ada, POOR], [bo, GOOD]);
  expect(await list()).toEqual(['1 Bo 166 2', '2 Ada 150 2', '3 Cy 33 1']);
  expect(await list('?date=2031-03-24')).toEqual(['1 Bo 100 1']);
  expect(await list('?period=month')).toEqual(['1 Bo 100 1', '2 Ada 50 1']);
  const { body } = await api.get(`${TOTALS}?period=month&date=2031-03-02&limit=1&after=1`, cy);
  expect(body).toEqual({
    ...{ variant: 'golf', period: 'month', from: '2031-03-01', to: '2031-03-31', closed: true },
    total: 3,
    entries: [{ rank: 2, place: 2, name: 'Ada', points: 100, days: 1 }],
    next: '2',
    you: { rank: 3, place: 3, name: 'Cy', points: 33, days: 1 },
  });

  await link(api, { token: ada }, { token: cy });
  expect(await list()).toEqual(['1 Ada 150 2', '1 Bo 150 2']);
  await api.send('DELETE', ME, { token: bo });
  expect(await list()).toEqual(['1 Ada 200 2']);
});

test('a Discord name is shown in its own server alone, which is ranked by itself', async () => {
  const dee = await api.newPlayer('Quiet');
  const inServer = asDiscord('41', 'Dee', '9');
  await link(api, { token: dee }, inServer);
  await playDay('2031-05-05', [await api.newPlayer('Stranger'), GOOD], [dee, PLAIN]);
  expect(await list()).toEqual(['1 Stranger 100 1', '2 Quiet 50 1']);
  const { body } = await api.send('GET', `${TOTALS}?server=true`, inServer);
  expect(body.entries).toEqual([{ rank: 1, place: 1, name: 'Dee', points: 100, days: 1 }]);
  expect((await api.get(`${TOTALS}?server=true`, dee)).status).toBe(403);
});

test('a period, date or page that cannot be is refused', async () => {
  expect((await api.get(`${TOTALS}?period=year`)).body.detail).toContain('period');
  expect((await api.get(`${TOTALS}?after=-1`)).body.detail).toContain('after');
  expect(refusal(await api.get(`${TOTALS}?date=2099-01-01`))).toBe('404 no-daily');
});

test('a week reads the results of its own days, and a server those of its members', async () => {
  await api.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
     INSERT INTO players SELECT i, i, 'Many' FROM n`,
  );
  await api.sql(
    `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 29)
     INSERT INTO results SELECT NULL, id || '.' || i, id, 'golf', date('2031-06-01', i || ' days'),
       '0', 1, 1, 0, 0, 0, 0, NULL, id % 10, 0 FROM players, n WHERE name = 'Many'`,
  );
  const remote = connectD1(api);
  const key = { variant: 'golf', date: '2031-06-10', period: 'week' } as const;
  const read = (serverId?: string) => readTotals(remote.db, key, '20', { limit: 20, serverId });
  expect(await read()).toMatchObject({ total: 200, you: { place: 1, points: 500, days: 7 } });
  expect(remote.rowsRead).toBeLessThan(7 * 200 + 200);
  remote.rowsRead = 0;
  expect((await read('7')).total).toBe(0);
  expect(remote.rowsRead).toBeLessThan(20);
});
