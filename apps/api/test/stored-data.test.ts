import { readdir, readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { packagePath } from '../local/bundle.ts';
import { refusal } from './client.ts';
import objects from './fixtures/objects-1.json' with { type: 'json' };
import matches from './fixtures/objects-2.json' with { type: 'json' };
import round from './fixtures/objects-3.json' with { type: 'json' };
import secrets from './fixtures/secrets-2.json' with { type: 'json' };
import { asDiscord, download, ME } from './player-calls.ts';
import { ownApi, ownFolder, PATIENCE, useApi, type Api } from './use-api.ts';

const now = '2031-01-01T14:00Z';
const shared = await useApi({ now });
const { token, games, eraser } = objects;

async function tablesOf(api: Api): Promise<string[]> {
  const sql = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '_cf*' AND name NOT GLOB 'sqlite_*'`;
  return (await api.sql<{ name: string }>(sql)).map(({ name }) => name);
}

async function contentsOf(api: Api): Promise<unknown[]> {
  return Promise.all((await tablesOf(api)).map((table) => api.sql(`SELECT * FROM ${table}`)));
}

/** A server that has been started on a database dump, and on games as they were stored. */
async function openFixture(
  dump: string,
  stored: Record<string, Record<string, unknown>>,
): Promise<Api> {
  const data = await ownFolder();
  const old = await ownApi({ data, now });
  for (const table of (await tablesOf(old)).reverse()) await old.sql(`DROP TABLE ${table}`);
  await old.sql(await readFile(packagePath(`test/fixtures/${dump}`), 'utf8'));
  for (const [id, put] of Object.entries(stored)) await old.storage('GAMES', id, { put });
  await old.close();
  return ownApi({ data, now });
}

test('data of version 2 opens: every kind of credential, a merge, a history and matches in play', async () => {
  const api = await openFixture(
    'd1-2.sql',
    Object.fromEntries(matches.map(({ seen, stored }) => [seen.id, stored])),
  );
  const headers = { Origin: api.url, Cookie: secrets.cookie };
  for (const who of [
    { token: secrets.token },
    { token: secrets.merged },
    asDiscord('42', 'zoe_42'),
    (await api.post('/v1/recoveries', { key: secrets.key })).body,
    (await api.send('POST', '/v1/browser/token', { headers })).body,
  ]) {
    expect((await api.send('GET', ME, who)).body).toMatchObject({
      name: 'Zoë',
      statistics: { played: 2 },
      streak: { current: 1 },
    });
  }
  expect((await api.get(ME, secrets.removed)).body.reason).toBe('removed');
  expect((await download(api, secrets.token)).games).toMatchObject([
    { daily: '2031-01-01' },
    { id: 'casual', seconds: 12, record: { deal: 1 } },
  ]);
  expect(matches.map(({ seen }) => seen.kind)).toEqual(['solo', 'table', 'race']);
  for (const { seen, mover } of matches) {
    const path = `/v1/matches/${seen.id}`;
    expect((await api.get(path, mover)).body).toMatchObject({ ...seen, now: expect.any(String) });
    const moved = await api.post(
      `${path}/moves`,
      { version: seen.version, moves: ['draw'] },
      mover,
    );
    expect(moved.body.version).toBe(seen.version + 1);
  }
});

test.for([
  [4, null],
  [7, 'pt-BR'],
] as const)(
  'data of version %i opens: a table’s Discord message, a quiet user and a daily channel',
  async ([version, locale]) => {
    const table = matches.find(({ seen }) => seen.kind === 'table')!;
    const api = await openFixture(`d1-${version}.sql`, { [table.seen.id]: table.stored });
    expect((await api.get(ME, secrets.token)).body).toMatchObject({ name: 'Zoë' });
    expect(await api.sql('SELECT * FROM discord_quiet_users')).toEqual([{ user_id: '42' }]);
    await api.setClock('2031-01-02T02:00Z', { alarms: false });
    const asked = { method: 'POST', ...asDiscord('42', 'zoe_42') };
    expect(await (await fetch(`${api.url}/v1/discord/news`, asked)).json()).toMatchObject({
      matches: [{ match: { id: table.seen.id }, post: { channelId: '7', messageId: '8', locale } }],
      dailies: [{ serverId: '6', channelId: '7', date: '2031-01-01', streak: 1, locale }],
    });
  },
);

test('data of version 6 opens: a puzzle that was solved', async () => {
  const api = await openFixture('d1-6.sql', {});
  const { body } = await api.get(`${ME}/rating`, secrets.token);
  expect(body).toMatchObject({ rating: 1017, solved: 1, bestStreak: 1 });
});

test('data of version 5 opens: a weekly leaderboard, a best round and a round on its third hole', async () => {
  const { token, seen, stored, weeklyStrokes: strokes } = round;
  const api = await openFixture('d1-5.sql', { [seen.id]: stored });
  const { entries } = (await api.get('/v1/weekly/leaderboard')).body;
  expect(entries).toMatchObject([{ name: 'Zoë', place: 1, strokes }]);
  expect((await api.get(`${ME}/rounds`, token)).body.best).toMatchObject([{ strokes }]);
  const path = `/v1/matches/${seen.id}`;
  expect((await api.get(path, token)).body).toMatchObject(seen);
  const moved = await api.post(
    `${path}/moves`,
    { version: seen.version, moves: ['resign'] },
    token,
  );
  expect(moved.body.round).toMatchObject({ hole: 4, scorecard: { played: 3 } });
});

test('data of version 1 opens: a player, a result, a running game and an erasure', async () => {
  const api = await openFixture(
    'd1-1.sql',
    Object.fromEntries(Object.values(games).map((put) => [put.game.id, put])),
  );
  const migrations = await readdir(packagePath('migrations'));
  expect(await api.sql('SELECT * FROM schema_version')).toEqual([{ version: migrations.length }]);
  expect((await api.get('/v1/daily/golf', token)).body.you).toMatchObject({
    name: 'Zoë',
    rank: 1,
    game: { version: 3, result: { score: 20, shareOfPar: 20 / 5460 } },
  });
  const running = { id: games.running.game.id, token, version: 3 };
  expect((await api.play(running, ['4C', 'resign'])).score.total).toBe(30);
  expect((await api.get(ME, token)).body.statistics.played).toBe(2);

  expect(await api.storage('ERASERS', eraser.errand.playerId, { put: eraser, wake: true })).toEqual(
    {},
  );
  expect(refusal(await api.get(ME, token))).toBe('401 unknown-token');
  expect(await api.storage('GAMES', running.id)).toEqual({});
});

test.each([
  ['wrapper', { format: 4 }],
  ['record', { record: { ...games.running.game.record, version: 2 } }],
])('a game with a newer %s is refused, and outlives its alarm untouched', async (_, newer) => {
  const id = crypto.randomUUID();
  // Idle for far more than 30 days, so that an alarm that could read it would erase it.
  const put = { game: { ...games.running.game, id, startedAt: 0, ...newer } };
  await shared.storage('GAMES', id, { put });
  expect(refusal(await shared.get(`/v1/games/${id}`))).toBe('503 newer-data');
  expect(refusal(await shared.move({ id, token, version: 0 }, 'draw'))).toBe('503 newer-data');
  expect(await shared.storage('GAMES', id, { wake: true })).toEqual(put);
});

test('an erasure of a newer format is refused and left untouched', async () => {
  const player = await shared.newPlayer();
  const playerId = String((await shared.sql('SELECT id FROM players'))[0]!.id);
  const put = { errand: { ...eraser.errand, playerId, format: 2 } };
  await shared.storage('ERASERS', playerId, { put, wake: true });
  expect(refusal(await shared.send('DELETE', ME, { token: player }))).toBe('503 newer-data');
  expect(await shared.storage('ERASERS', playerId)).toEqual(put);
  expect((await shared.get(ME, player)).status).toBe(200);
});

test('a waiting result is delivered after a restart, and a newer database is refused and left untouched', async () => {
  const data = await ownFolder();
  const first = await ownApi({ data, now });
  const seat = await first.start({ variant: 'golf' }, await first.newPlayer());
  await first.sql(
    `CREATE TRIGGER outage BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'out'); END`,
  );
  await first.play(seat, ['resign']);
  await first.close();

  const api = await ownApi({ data, now });
  await api.sql('DROP TRIGGER outage');
  const played = async () => (await api.get(ME, seat.token)).body.statistics.played;
  await expect.poll(played, PATIENCE).toBe(1);

  const daily = await api.startDaily('golf', await api.newPlayer());
  await api.sql('UPDATE schema_version SET version = version + 1');
  const before = await contentsOf(api);
  // The Worker looks at the version once a minute.
  await api.setClock('2031-01-01T15:00Z');
  expect(refusal(await api.post('/v1/players'))).toBe('503 newer-data');
  expect(refusal(await api.send('DELETE', ME, { token: daily.token }))).toBe('503 newer-data');
  expect((await api.move(daily, 'resign')).status).toBe(200);
  expect(await contentsOf(api)).toEqual(before);
  await api.close();
  await expect(ownApi({ data })).rejects.toThrow('from a newer Longrun and was left untouched');
});
