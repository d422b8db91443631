import { bestScore } from '@longrun/solver';
import { newGame } from '@longrun/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leaderboard } from '../src/daily/leaderboard.ts';
import { sha256 } from '../src/token.ts';
import { connectD1 } from './remote-d1.ts';
import { useApi } from './use-api.ts';

const api = await useApi();

/** Makes a known deal the day's daily. */
async function fixDaily(variant: string, date: string, deal: number, par: number): Promise<void> {
  await api.setClock(`${date}T12:00Z`);
  await api.sql('INSERT INTO dailies VALUES (?, ?, ?, ?, 1, 1)', variant, date, deal, par);
}

test('in Tri Peaks a win of 1220 stands above a loss of 1340', async () => {
  await fixDaily('tripeaks', '2031-01-01', 1, 1220);
  const loser = await api.startDaily('tripeaks', await api.newPlayer('Loser'));
  await api.play(
    loser,
    'draw draw draw draw draw 9D TS draw 5C 4C 3C 2S AS KH QD JS QH KC AH KS AD KD QC draw 9S draw 7H draw draw draw draw 5S draw 7C draw draw JC draw 5D draw 2D 3H draw draw JD draw 5H resign'.split(
      ' ',
    ),
  );
  const winner = await api.startDaily('tripeaks', await api.newPlayer('Winner'));
  await api.play(winner, bestScore(newGame({ variant: 'tripeaks', deal: 1 })).moves);
  await api.setClock('2031-01-02T01:00Z');
  const { body } = await api.get('/v1/daily/tripeaks/leaderboard?date=2031-01-01', loser.token);
  expect(body.entries).toMatchObject([
    { rank: 1, name: 'Winner', won: true, score: 1220, shareOfPar: 1 },
    { rank: 2, name: 'Loser', won: false, score: 1340, shareOfPar: null },
  ]);
  expect(body.you).toEqual(body.entries[1]);
});

test('equal results share a place, and are ranked by their finish, not their start', async () => {
  await fixDaily('golf', '2031-01-05', 1, 5460);
  const slow = await api.startDaily('golf', await api.newPlayer('Slow'));
  const quick = await api.startDaily('golf', await api.newPlayer('Quick'));
  const joker = await api.startDaily('golf', await api.newPlayer('Joker'));
  await api.play(joker, ['joker', 'resign']);
  for (const seat of [quick, slow]) await api.play(seat, ['draw', '7S', 'resign']);
  expect((await api.get('/v1/daily/golf/leaderboard')).body.entries).toMatchObject([
    { name: 'Quick', score: 20, rank: 1, place: 1 },
    { name: 'Slow', score: 20, rank: 2, place: 1 },
    { name: 'Joker', score: -1000, rank: 3, place: 3 },
  ]);
});

test('pages, ranks and places agree with a plain sort, through ties and erasures', async () => {
  const date = '2031-01-10';
  await fixDaily('golf', date, 1, 5460);
  // Few scores and few times, so that there are ties of both.
  const drawn = fc.record({
    score: fc.constantFrom(-400, 0, 20, 5460),
    after: fc.constantFrom(0, 1, 600_000, 7_200_000),
  });
  const rows = await Promise.all(
    (await fc.sample(drawn, { seed: 4, numRuns: 90 })).map(async ({ score, after }, n) => {
      const name = `p${n}`;
      return { name, hash: await sha256(name), score, at: Date.parse(date) + after };
    }),
  );
  await api.sql(
    `INSERT INTO players SELECT value->>'name', value->>'hash', value->>'name' FROM json_each(?)`,
    JSON.stringify(rows),
  );
  await api.sql(
    `INSERT INTO results SELECT NULL, value->>'name', value->>'name', 'golf', ?, 'unlimited', 1, 1, 0,
       0, value->>'score', 0, NULL, -(value->>'score'), value->>'at' FROM json_each(?)`,
    date,
    JSON.stringify(rows),
  );
  const erased = rows.filter((_, n) => n % 9 === 0);
  for (const { name } of erased) await api.send('DELETE', '/v1/players/me', { token: name });
  const expected = rows
    .filter((row) => !erased.includes(row))
    .toSorted((a, b) => b.score - a.score || a.at - b.at)
    .map(({ name, score }, index, all) => ({
      name,
      rank: index + 1,
      place: all.findIndex((row) => row.score === score) + 1,
    }));

  const entries = [];
  for (let query = ''; query !== '&after=null';) {
    const { body } = await api.get(`/v1/daily/golf/leaderboard?limit=8${query}`);
    expect(body.total).toBe(80);
    expect(body.entries).toHaveLength(8);
    entries.push(...body.entries);
    query = `&after=${body.next}`;
  }
  expect(entries).toMatchObject(expected);
  for (const own of expected) {
    const { body } = await api.get('/v1/daily/golf/leaderboard?limit=1', own.name);
    expect(body.you).toMatchObject(own);
  }
});

test('the top of a leaderboard of 5,000 reads its index once, for the total', async () => {
  const date = '2031-01-20';
  await api.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
     INSERT INTO players SELECT i, i, 'Many' FROM n`,
  );
  await api.sql(
    `INSERT INTO results SELECT NULL, id, id, 'golf', ?, '0', 1, 1, 0, 0, 0, 0, NULL, id % 10, id * 10000
     FROM players WHERE name = 'Many'`,
    date,
  );
  const remote = connectD1(api);
  const read = (serverId?: string) =>
    leaderboard(remote.db, { variant: 'golf', date }, '20', { limit: 20, serverId });
  expect(await read()).toMatchObject({ total: 5000, you: { rank: 2, place: 1 } });
  expect(remote.rowsRead).toBeLessThan(5200);
  remote.rowsRead = 0;
  expect((await read('7')).total).toBe(0);
  expect(remote.rowsRead).toBeLessThan(20);
});
