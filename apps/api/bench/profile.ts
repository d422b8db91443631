// A player's own page with 10 results and with 10,000, beside working the statistics out afresh.
import assert from 'node:assert/strict';
import type { Profile } from '../src/player/profile.ts';
import { startTestServer, type TestServer } from '../testing/server.ts';
import { request } from './request.ts';
import { inTurn, printTimings, round } from './timing.ts';

const ROUNDS = 300;
const REBUILDS = 20;

/** Returns a call that reads the page of a new player with this many results. */
async function addPlayer(server: TestServer, size: number): Promise<() => Promise<void>> {
  const name = `Player of ${size}`;
  const { token } = await request<{ token: string }>(`${server.url}/v1/players`, { name });
  await server.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2)
     INSERT INTO results
     SELECT NULL, id || i, id, iif(i % 2, 'golf', 'tripeaks'),
       iif(i % 10 = 1, date('2020-01-01', (i / 10) || ' days'), NULL),
       '0', 1, 1, 0, i % 3 = 0, i % 997, i % 13, 0.5, 0, i
     FROM n, players WHERE name = ?1`,
    name,
    size,
  );
  return async () => {
    const answer = await request<Profile>(`${server.url}/v1/players/me`, undefined, token);
    assert.deepEqual([answer.statistics.played, answer.streak.best], [size, size / 10]);
  };
}

export async function profile(data: string): Promise<void> {
  const server = await startTestServer({ data });
  const few = await addPlayer(server, 10);
  const many = await addPlayer(server, 10_000);
  const afresh = await inTurn(REBUILDS, {
    'baseline: 10,000 results, worked out afresh': async () => {
      await server.sql('DELETE FROM summaries');
      await many();
    },
  });
  const kept = await inTurn(ROUNDS, { '10 results': few, '10,000 results': many });
  await server.close();
  printTimings({ ...kept, ...afresh });
  const ratio = kept['10,000 results'].percentile(50) / kept['10 results'].percentile(50);
  console.log(`10,000 results cost ${round(ratio)} times what 10 do, at the median.`);
}
