// The fixture is a data folder that 0.1.0 wrote, with what 0.1.0 then answered about it. It holds the
// files as Miniflare laid them out, so this also fails if an update looks for them elsewhere.
import { formatBoard, newGame } from '@longrun/engine';
import { execFileSync } from 'node:child_process';
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { unstable_splitSqlQuery as splitSql } from 'wrangler';
import { packagePath } from '../local/bundle.ts';
import { sha256 } from '../src/token.ts';
import { refusal } from './client.ts';
import old from './fixtures/answers-0.1.0.json' with { type: 'json' };
import { casualGame, download, link, ME, upload } from './player-calls.ts';
import { ownApi, ownFolder, PATIENCE, useApi } from './use-api.ts';

const now = '2031-01-01T14:00Z';
const { seats, tokens } = old;
const shared = await useApi({ now });
const MIGRATIONS = readdirSync(packagePath('migrations'))
  .sort()
  .slice(1)
  .map((file) => splitSql(readFileSync(packagePath(`migrations/${file}`), 'utf8')));
const STATEMENTS = MIGRATIONS.flat();

async function unpackFolder(): Promise<string> {
  const data = await ownFolder();
  execFileSync('tar', ['-xzf', packagePath('test/fixtures/data-0.1.0.tar.gz'), '-C', data]);
  return data;
}

function openD1(data: string): DatabaseSync {
  const files = globSync(join(data, 'api/d1/*/*.sqlite'));
  return new DatabaseSync(files.find((file) => !file.endsWith('metadata.sqlite'))!);
}

function dump(db: DatabaseSync): Record<string, unknown> {
  const objects = db.prepare('SELECT type, name, sql FROM sqlite_schema').all();
  return Object.fromEntries(
    objects.map(({ type, name, sql }) => [
      name,
      { type, sql, rows: type === 'table' && db.prepare(`SELECT * FROM ${name}`).all() },
    ]),
  );
}

test('a data folder of 0.1.0 answers as it did, and its games go on from any device', async () => {
  const api = await ownApi({ data: await unpackFolder(), now });
  for (const { path, token, body } of old.answers) {
    const timeless = { ...body, ...('now' in body && { now: expect.any(String) }) };
    expect((await api.get(path, token)).body, path).toMatchObject(timeless);
  }

  const phone = await api.newPlayer();
  await api.play(await api.start({ variant: 'tripeaks', deal: 1 }, phone), ['resign']);
  await api.play(await api.start({ variant: 'golf-classic', deal: 7 }, phone), ['resign']);
  await link(api, { token: tokens.zoe }, { token: phone });
  await api.play({ ...seats.anonymous }, ['7S']);
  await api.play({ ...seats.inHand, token: phone }, ['resign']);
  await api.play({ ...seats.dailyInHand }, ['draw', 'resign']);
  expect((await api.get(ME, phone)).body).toMatchObject({
    name: 'Zoë',
    statistics: { played: 7, won: 1 },
    streak: { current: 3, best: 3 },
  });
  expect((await api.get('/v1/daily/tripeaks', phone)).body.you.place).toBe(1);
  const { games } = await download(api, phone);
  expect(games).toHaveLength(10);
  expect(games).toContainEqual(expect.objectContaining({ id: seats.won.id, score: 1220 }));

  // 0.1.0 stored no share for a reviewed game. Asking again fills it in.
  await api.get(`/v1/games/${seats.won.id}/review`);
  expect((await api.get(ME, phone)).body.statistics.variants).toContainEqual(
    expect.objectContaining({ variant: 'tripeaks', undo: true, meanShareOfPar: 1 }),
  );

  await api.play({ ...seats.anonymous, version: 2 }, ['resign']);
  await api.setClock('2031-03-02T14:00Z');
  await api.storage('GAMES', seats.anonymous.id, { wake: true });
  expect((await api.get(`/v1/games/${seats.anonymous.id}`)).body.result.score).toBe(20);

  await api.send('DELETE', ME, { token: phone });
  expect((await api.get(ME, tokens.zoe)).body.reason).toBe('erased');
  await expect.poll(() => api.storage('GAMES', seats.won.id), PATIENCE).toEqual({});
});

test('the migrations, cut off after any statement, lose nothing and can run again', async () => {
  const db = openD1(await unpackFolder());
  const before = dump(db);
  const outcomes = Array.from({ length: STATEMENTS.length + 1 }, (_, done) => {
    db.exec('BEGIN');
    for (const sql of [...STATEMENTS.slice(0, done), ...STATEMENTS]) db.exec(sql);
    const after = dump(db);
    db.exec('ROLLBACK');
    return after;
  });
  db.close();
  const { players, games, results, dailies } = before;
  expect(outcomes[0]).toMatchObject({ players, games, results, dailies });
  expect(Object.values(outcomes[0]!)).not.toContainEqual(
    expect.objectContaining({ type: 'trigger' }),
  );
  for (const outcome of outcomes) expect(outcome).toEqual(outcomes[0]);
  for (const statements of MIGRATIONS) {
    expect(statements.findIndex((sql) => sql.includes('schema_version'))).toBe(
      statements.length - 1,
    );
  }
});

test('a Worker deployed before its migration takes moves, and their result arrives after it', async () => {
  await shared.setClock('2031-01-02T12:00Z');
  const seat = await shared.startDaily('golf', await shared.newPlayer());
  const [{ version } = {}] = await shared.sql('SELECT version FROM schema_version');
  await shared.sql('UPDATE schema_version SET version = 1');
  await shared.setClock('2031-01-02T13:00Z');
  const early = [await shared.get(ME, seat.token), await shared.move(seat, 'resign')];
  await shared.sql('UPDATE schema_version SET version = ?', version);
  expect(early.map(({ status }) => status)).toEqual([503, 200]);
  const readStreak = async () => (await shared.get(ME, seat.token)).body.streak.current;
  await expect.poll(readStreak, PATIENCE).toBe(1);
});

test('what the code of 0.1.0 writes after the migration is taken in', async () => {
  const token = 'player_late';
  await shared.sql(
    `INSERT INTO players (id, token_hash, name) VALUES ('late', ?, 'Late')`,
    await sha256(token),
  );
  await shared.play(await shared.start({ variant: 'golf', deal: 1 }, token), ['resign']);
  await shared.sql(`INSERT INTO games VALUES ('late game', 'late', 'golf', NULL, 'opening', 1)`);
  await shared.sql(
    `INSERT INTO results VALUES (NULL, 'late game', 'late', 'golf', NULL, '0', 1, 1, 0, 1, 9, 0, NULL, -9, 1)`,
  );
  expect((await shared.get(ME, token)).body.statistics).toMatchObject({ played: 2, won: 1 });
  expect((await download(shared, token)).games).toHaveLength(2);
  await shared.sql(`DELETE FROM players WHERE id = 'late'`);
  expect(refusal(await shared.get(ME, token))).toBe('401 unknown-token');
});

test('cards that 0.1.0 stored under Open Tri Peaks are not fresh again, dealt or uploaded', async () => {
  const token = 'player_open';
  await shared.sql(`INSERT INTO players VALUES ('open', ?, 'Open')`, await sha256(token));
  for (const deal of [1, 2]) {
    const board = formatBoard(newGame({ variant: 'tripeaks-open', deal }));
    await shared.sql(
      `INSERT INTO games VALUES (?, 'open', 'tripeaks-open', NULL, ?, 1)`,
      `open ${deal}`,
      await sha256(`tripeaks-open\n${board}`),
    );
    await shared.sql(
      `INSERT INTO results VALUES (NULL, ?, 'open', 'tripeaks-open', NULL, '0', 1, 1, 0, 0, 9, 0, NULL, -9, 1)`,
      `open ${deal}`,
    );
  }
  await shared.play(await shared.start({ variant: 'tripeaks', deal: 1 }, token), ['resign']);
  await upload(
    shared,
    token,
    casualGame('a', { variant: 'tripeaks-open', deal: 2 }, ['resign'], 9),
  );
  expect((await shared.get(ME, token)).body.statistics.played).toBe(2);
  expect((await download(shared, token)).games).toHaveLength(4);
});

test('an object that still runs older code gives a 503 for a call that it lacks', async () => {
  const seat = await shared.start({ variant: 'golf', deal: 1 });
  await shared.storage('GAMES', seat.id, { lacks: 'viewForHint' });
  const answer = await shared.get(`/v1/games/${seat.id}/hint`);
  expect([refusal(answer), answer.headers.get('Retry-After')]).toEqual(['503 unavailable', '5']);
});
