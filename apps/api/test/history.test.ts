import { newGame, type Move } from '@longrun/engine';
import { statistics } from '@longrun/scoring';
import { bestScore } from '@longrun/solver';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { enterGame, enterResult, forgetMatch, setShareOfPar } from '../src/player/ledger.ts';
import { enterPastGames, type PastGame } from '../src/player/past-games.ts';
import { readProfile } from '../src/player/profile.ts';
import { readSummary } from '../src/player/summary.ts';
import { refusal } from './client.ts';
import { casualGame, download, link, ME, upload } from './player-calls.ts';
import { connectD1 } from './remote-d1.ts';
import { useApi } from './use-api.ts';

const api = await useApi({ now: '2031-01-01T12:00Z' });
const PEAKS = { variant: 'tripeaks', deal: 1 };
const WIN = bestScore(newGame(PEAKS)).moves;
const RESULT = {
  ...({ variant: 'golf', jokers: 0, undo: true, won: true, score: 100, longestRun: 3 } as const),
  ...{ fresh: true, helped: false, shareOfPar: null },
};

const profile = async (token: string) => (await api.get(ME, token)).body;
const lost = (id: string, deal: number, finishedAt: number) =>
  casualGame(id, { ...PEAKS, deal }, ['resign'], finishedAt);

async function newPlayer(): Promise<{ token: string; id: string }> {
  const name = crypto.randomUUID().slice(0, 30);
  const token = await api.newPlayer(name);
  const [row] = await api.sql<{ id: string }>('SELECT id FROM players WHERE name = ?', name);
  return { token, id: row!.id };
}

function pastGame(more: Partial<PastGame>): PastGame {
  const unknown = { matchId: null, dailyDate: null, opening: null, record: null };
  const id = crypto.randomUUID();
  return { id, kind: 'solo', ranked: true, result: RESULT, finishedAt: 1, ...unknown, ...more };
}

describe('casual games', () => {
  test('are scored by the server, and stored once however often they are sent', async () => {
    const { token } = await newPlayer();
    const game = { ...casualGame('a/b', PEAKS, WIN, 1000), seconds: 95 };
    await Promise.all([1, 2].map(() => upload(api, token, game, game)));
    expect((await download(api, token)).games).toEqual([
      expect.objectContaining({ ...game, kind: 'casual', daily: null, won: true, score: 1220 }),
    ]);
    expect(await profile(token)).toMatchObject({ backup: true, statistics: { played: 1, won: 1 } });
    expect((await upload(api, token, { ...game, score: 9999 })).body.field).toContain('score');
    expect((await upload(api, token, { ...game, daily: '2031-01-01' })).status).toBe(400);
  });

  test('that do not replay to an end are named, and do not hold up the rest', async () => {
    const { token } = await newPlayer();
    const good = lost('good', 1, 1000);
    const illegal = { ...good, id: 'illegal', record: { ...good.record!, moves: ['KH'] } };
    const unfinished = casualGame('unfinished', PEAKS, ['draw'], 1000);
    const { body } = await upload(api, token, illegal, good, unfinished, {
      ...good,
      id: 'none',
      record: null,
    });
    expect(body.refused).toMatchObject([
      { id: 'illegal' },
      { id: 'unfinished', detail: 'This game is not finished.' },
      { id: 'none' },
    ]);
    expect((await download(api, token)).games).toMatchObject([{ id: 'good' }]);
    expect(refusal(await upload(api, token, ...Array(51).fill(good)))).toBe('400 invalid-request');
  });

  test('of two players may have the same id', async () => {
    for (const { token } of [await newPlayer(), await newPlayer()]) {
      await upload(api, token, lost('same', 1, 1000));
      expect((await download(api, token)).games).toMatchObject([{ id: 'same', fresh: true }]);
    }
  });

  test('come down again when an earlier game of the deal, or their share, arrives', async () => {
    const { token } = await newPlayer();
    const other = lost('other', 2, 3000);
    await upload(api, token, casualGame('later', PEAKS, WIN, 2000), other, lost('third', 3, 4000));
    const { cursor } = await download(api, token);
    expect(await download(api, token, cursor)).toEqual({ games: [], cursor, more: false });
    const seenOpen = casualGame(
      'earlier',
      { ...PEAKS, variant: 'tripeaks-open' },
      ['resign'],
      1000,
    );
    await upload(api, token, seenOpen, { ...other, shareOfPar: 0.5 });
    expect((await download(api, token, cursor)).games).toMatchObject([
      { id: 'earlier', fresh: true },
      { id: 'later', fresh: false },
      { id: 'other', shareOfPar: 0.5 },
    ]);
    expect((await profile(token)).statistics).toMatchObject({ played: 3, won: 0 });
  });

  test('come down whole, in pages within 64 kB', async () => {
    const { token } = await newPlayer();
    const long = [...Array<Move[]>(990).fill(['draw', 'undo']).flat(), 'resign' as const];
    const games = [1, 2, 3, 4, 5, 6].map((n) => casualGame(`${n}`, { ...PEAKS, deal: n }, long, n));
    for (const half of [games.slice(0, 3), games.slice(3)]) await upload(api, token, ...half);
    const first = await download(api, token);
    const second = await download(api, token, first.cursor);
    expect(JSON.stringify(first).length).toBeLessThan(64_000);
    expect([first.more, second.more]).toEqual([true, false]);
    expect([...first.games, ...second.games]).toMatchObject(games);
  });
});

test('games played through the API come down too, an open daily without its record', async () => {
  await api.setClock('2031-01-05T12:00Z');
  const { token } = await newPlayer();
  const [solo, daily] = [await api.start(PEAKS, token), await api.startDaily('golf', token)];
  for (const seat of [solo, daily]) await api.play(seat, ['resign']);
  await upload(api, token, lost(solo.id, 1, 1000));
  expect((await download(api, token)).games).toMatchObject([
    { id: solo.id, kind: 'solo', record: { deal: 1 } },
    { id: daily.id, kind: 'daily', daily: '2031-01-05', record: null },
  ]);
  await api.setClock('2031-01-06T01:00Z');
  expect((await download(api, token)).games[1]!.record).toMatchObject({ moves: ['resign'] });
});

describe('kept statistics', () => {
  test('equal those worked out from all the games, in whatever order games and shares arrive', async () => {
    const drawn = fc.record({
      deal: fc.integer({ min: 1, max: 12 }),
      win: fc.boolean(),
      time: fc.nat(50),
    });
    const { token } = await newPlayer();
    const wins = [1, 2].map((deal) => bestScore(newGame({ ...PEAKS, deal })).moves);
    const sample = await fc.sample(drawn, { seed: 11, numRuns: 16 });
    for (const [n, { deal, win, time }] of sample.entries()) {
      const moves = (win && wins[deal - 1]) || ['resign' as const];
      const game = casualGame(`${n}`, { ...PEAKS, deal }, moves, n % 3 ? 100 + n : time);
      await upload(api, token, game);
      if (n % 2) await profile(token);
      await upload(api, token, { ...game, shareOfPar: 0.5 });
      const games = (await download(api, token)).games.toSorted(
        (a, b) => a.finishedAt - b.finishedAt,
      );
      expect((await profile(token)).statistics).toEqual(statistics(games));
    }
    const deals = new Set(sample.map(({ deal }) => deal));
    expect((await profile(token)).statistics.played).toBe(deals.size);
  });

  test('are not overwritten by a reader that a change has overtaken', async () => {
    const { token, id } = await newPlayer();
    await upload(api, token, casualGame('win', PEAKS, WIN, 2000));
    await api.sql('DELETE FROM summaries WHERE player_id = ?', id);
    const remote = connectD1(api);
    remote.afterBatch = () => upload(api, token, lost('earlier', 1, 1000));
    expect((await readSummary(remote.db, id)).statistics.won).toBe(1);
    expect((await profile(token)).statistics).toMatchObject({ played: 1, won: 0 });
  });

  test('read as few rows with 10,000 results as with 10, and so does one more result', async () => {
    const costs = [];
    for (const size of [10, 10_000]) {
      const { token, id } = await newPlayer();
      await api.sql(
        `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2)
         INSERT INTO games SELECT ?1 || i, ?1, 'golf', NULL, i, 1 FROM n`,
        id,
        size,
      );
      await api.sql(
        `INSERT INTO results SELECT NULL, id, ?1, 'golf', NULL, '0', 1, 1, 0, 0, 0, 0, NULL, 0, 1
         FROM games WHERE player_id = ?1`,
        id,
      );
      await profile(token);
      const remote = connectD1(api);
      const game = pastGame({ finishedAt: 2, opening: newGame(PEAKS) });
      await enterPastGames(remote.db, id, [game]);
      await setShareOfPar(remote.db, game.id, 0.5);
      expect((await readProfile(remote.db, id)).statistics).toMatchObject({
        played: size + 1,
        variants: [{ meanShareOfPar: 0.5 }],
      });
      costs.push(remote.rowsRead);
    }
    expect(costs[1]).toBeLessThan(Math.min(costs[0]! * 1.2, 300));
  });
});

describe('the ledger', () => {
  const { db } = connectD1(api);

  test('tallies tables apart, takes a former id, and keeps finished games of a forgotten match', async () => {
    const [ada, bob] = [await newPlayer(), await newPlayer()];
    await link(api, { token: ada.token }, { token: bob.token });
    const opening = newGame({ variant: 'golf', deal: 9 });
    const table = {
      matchId: 'table',
      playerId: bob.id,
      kind: 'table',
      variant: 'golf',
      dailyDate: null,
      opening,
      retry: false,
    } as const;
    for (const [id, fresh] of [
      ['one', true],
      ['one', true],
      ['two', false],
    ] as const) {
      expect(await enterGame(db, { ...table, id })).toEqual({ fresh });
    }
    const finish = (id: string) =>
      enterResult(db, { id, result: RESULT, finishedAt: 1, record: null });
    expect(await finish('one')).toBe(true);
    await forgetMatch(db, 'table');
    expect([await finish('one'), await finish('two')]).toEqual([true, false]);
    expect(await profile(ada.token)).toMatchObject({
      tables: { played: 1, won: 1 },
      statistics: { played: 0 },
    });
    expect((await download(api, ada.token)).games).toEqual([]);
    expect(await enterGame(db, { ...table, id: 'three', playerId: 'gone' })).toBeNull();
  });

  test('takes old results without records, and a late daily mends the streak', async () => {
    await api.setClock('2031-02-04T12:00Z');
    const { token, id } = await newPlayer();
    const daily = (day: number, ranked: boolean) =>
      pastGame({ kind: 'daily', dailyDate: `2031-02-0${day}`, ranked });
    const games = [daily(1, true), daily(3, false), daily(1, true)];
    await enterPastGames(db, id, games);
    await enterPastGames(db, id, games);
    expect(await profile(token)).toMatchObject({
      statistics: { played: 2 },
      streak: { current: 1, best: 1 },
    });
    await enterPastGames(db, id, [daily(2, false)]);
    expect((await profile(token)).streak).toEqual({ current: 3, best: 3 });
    for (const [day, total] of [
      [1, 1],
      [3, 0],
    ]) {
      const { body } = await api.get(`/v1/daily/golf/leaderboard?date=2031-02-0${day}`);
      expect(body.total).toBe(total);
    }
  });
});
