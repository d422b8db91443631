import { DECK, fromRecord, newGame, view } from '@longrun/engine';
import type { MatchView } from '@longrun/match';
import { solve } from '@longrun/solver';
import * as fc from 'fast-check';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { damaged, fuzzRuns } from '../../../packages/engine/test/damage.ts';
import { refusal, type Answer } from './client.ts';
import { ownApi, ownFolder, PATIENCE, useApi, type Api } from './use-api.ts';

const api = await useApi();
const MINUTE_MS = 60_000;
const ME = '/v1/players/me';

async function gather(wanted: object, names: string[], at: Api = api) {
  const tokens = await Promise.all(names.map((name) => at.newPlayer(name)));
  const made = await at.post('/v1/matches', wanted, tokens[0]);
  const path = `/v1/matches/${made.body.id}`;
  for (const token of tokens.slice(1)) await at.post(`${path}/join`, undefined, token);
  const move = async (token: string | undefined, ...moves: string[]): Promise<Answer> => {
    const { version } = (await at.get(path, token)).body;
    return at.post(`${path}/moves`, { version, moves }, token);
  };
  const start = (countdown?: number) => at.post(`${path}/start`, { countdown }, tokens[0]);
  return { id: made.body.id as string, made, path, tokens, move, start };
}

async function listen(path: string, at: Api = api) {
  const socket = new WebSocket(`${at.url.replace('http', 'ws')}${path}/live`);
  const texts: string[] = [];
  socket.addEventListener('message', ({ data }) => texts.push(data));
  onTestFinished(() => socket.close());
  await once(socket, 'message');
  const last = (): MatchView => JSON.parse(texts.findLast((text) => text !== 'pong')!);
  return { socket, texts, last };
}

/** The deal, read from the object's storage since no route tells it. */
async function peek(id: string) {
  const { game } = (await api.storage('GAMES', id)) as { game: { match: { opening: unknown } } };
  return fromRecord(game.match.opening);
}

async function skipAhead(path: string, ms: number) {
  await api.setClock(Date.parse((await api.get(path)).body.now) + ms);
}

describe('a race', () => {
  test('friends join by its code, play one winnable deal and are placed', async () => {
    const { id, made, path, tokens, move, start } = await gather({ kind: 'race' }, ['Ada', 'Bo']);
    expect(made.status).toBe(201);
    expect(made.headers.get('Location')).toBe(path);
    expect(made.body).toMatchObject({ status: 'waiting', seats: [{ name: 'Ada', host: true }] });
    const typed = encodeURIComponent(` ${id.toLowerCase().replaceAll('-', ' ')}`);
    expect((await api.get(`/v1/matches/${typed}`)).body.id).toBe(id);
    expect(refusal(await api.post(`${path}/start`, {}, tokens[1]))).toBe('403 not-host');

    const game = await peek(id);
    expect((await start()).body).toMatchObject({ status: 'playing', version: 0, view: view(game) });
    for (const step of solve(game).moves) await move(tokens[1], step);
    await move(tokens[0], 'draw');
    const { body } = await move(tokens[0], 'resign');
    expect(body).toMatchObject({
      status: 'over',
      seats: [
        { place: 2, record: { deal: game.setup.deal } },
        { place: 1, cardsLeft: 0 },
      ],
    });
    expect((await api.get(ME, tokens[1])).body.statistics).toMatchObject({ played: 1, won: 1 });
    expect((await api.get(`${path}/review`, tokens[1])).body.par.won).toBe(true);
  });

  test('until it is over, no route, socket or error shows a rival or a watcher a card', async () => {
    const { id, path, tokens, move, start } = await gather({ kind: 'race' }, ['Ada', 'Bo']);
    const [ada, bo] = tokens;
    const [stranger, watcher, game] = [await api.newPlayer(), await listen(path), await peek(id)];
    const cardsIn = (value: unknown) =>
      DECK.filter((card) => JSON.stringify(value).includes(`"${card}"`));
    expect(cardsIn((await api.get(path, ada)).body)).toEqual([]);
    await start();
    for (const step of solve(game).moves) await move(ada, step);
    const ask = async (token: string | undefined) => {
      const reads = ['', '/hint', '/review'].flatMap((end) => [
        path + end,
        `/v1/games/${id}${end}`,
      ]);
      const answers = await Promise.all([
        ...[...reads, `${ME}/games`].map((route) => api.get(route, token)),
        ...['start', 'skip', 'rematch'].map((end) => api.post(`${path}/${end}`, {}, token)),
        api.post(`${path}/moves`, { version: 9, moves: ['draw'] }, token),
        api.post(`${path}/deals`, { version: 0, deal: 'retry' }, token),
      ]);
      return answers.map(({ body }) => body);
    };
    const outside = [
      await ask(undefined),
      await ask(stranger),
      watcher.texts.map((t) => JSON.parse(t)),
    ];
    expect(cardsIn(outside)).toEqual([]);
    const toRival = await ask(bo);
    expect(cardsIn(toRival)).toEqual(cardsIn(view(game)));
    expect(JSON.stringify([outside, toRival, await ask(ada)])).not.toContain(`${game.setup.deal}`);
    expect(watcher.last().seats[0]).toMatchObject({ cardsLeft: 0, finished: true, place: null });
  });

  test('a repeated move is made once, and a stale one is shown the present game', async () => {
    const { path, tokens, start } = await gather({ kind: 'race', variant: 'golf' }, ['Ada', 'Bo']);
    await start();
    const send = (version: number, move: string, token = tokens[0]) =>
      api.post(`${path}/moves`, { version, moves: [move] }, token);
    const copies = await Promise.all([1, 2, 3].map(() => send(0, 'draw')));
    expect(copies.map(({ body }) => body.view.stock)).toEqual([15, 15, 15]);
    const stale = await send(0, 'joker');
    expect(refusal(stale)).toBe('409 stale-version');
    expect(stale.body).toMatchObject({ version: 1, view: { stock: 15 }, match: { you: 1 } });
    expect((await send(1, 'fly')).body).toMatchObject({ code: 'unknown-move', moveIndex: 0 });
    expect(refusal(await send(0, 'draw', await api.newPlayer()))).toBe('403 not-seated');
    expect(refusal(await send(0, 'draw', ''))).toBe('401 token-needed');
  });

  test('its countdown and its deadline fire with nobody asking', async () => {
    const { path, tokens, move, start } = await gather({ kind: 'race' }, ['Ada', 'Bo']);
    const watcher = await listen(path);
    expect((await start(30)).body).not.toHaveProperty('view');
    await skipAhead(path, 30_000);
    await expect.poll(() => watcher.last().status, PATIENCE).toBe('playing');
    await move(tokens[0], 'draw');
    watcher.socket.close();
    await skipAhead(path, 10 * MINUTE_MS);
    const played = async () => (await api.get(ME, tokens[0])).body.statistics.played;
    await expect.poll(played, PATIENCE).toBe(1);
    expect((await api.get(path)).body.status).toBe('over');
  });

  test('a late joiner, an eleventh player, a removed one and a dead link get a sentence', async () => {
    const names = Array.from({ length: 10 }, (_, n) => `Player ${n}`);
    const { path, tokens, start } = await gather({ kind: 'race' }, names);
    const join = async (token?: string) =>
      (await api.post(`${path}/join`, {}, token ?? (await api.newPlayer()))).body;
    expect(await join()).toMatchObject({ code: 'match-full', detail: 'All 10 seats are taken.' });
    await api.send('DELETE', `${path}/seats/10`, { token: tokens[0] });
    expect((await join(tokens[9])).code).toBe('removed');
    await start();
    expect((await join()).code).toBe('already-started');
    for (const id of ['BBB-BBB-BBB', 'nonsense']) {
      expect(refusal(await api.get(`/v1/matches/${id}`))).toBe('404 unknown-match');
    }
  });

  test('the coach plays its own seat to the end, by itself', async () => {
    const { path, tokens, move, start } = await gather({ kind: 'race', variant: 'golf' }, ['Ada']);
    await api.post(`${path}/coaches`, { strength: 'sharp' }, tokens[0]);
    const watcher = await listen(path);
    await start();
    await move(tokens[0], 'resign');
    await expect.poll(() => watcher.last().status, PATIENCE).toBe('over');
    const coach = watcher.last().seats[1]!;
    expect(coach).toMatchObject({ name: 'Sharp coach', coach: 'sharp' });
    expect(coach.cardsLeft).toBeLessThan(35);
  });

  test('everyone who asks for a rematch is given the same new race, with the tally', async () => {
    const { path, tokens, move, start } = await gather({ kind: 'race' }, ['Ada', 'Bo']);
    await start();
    for (const token of tokens) await move(token, 'resign');
    const asked = await Promise.all(tokens.map((token) => api.post(`${path}/rematch`, {}, token)));
    const [first, second] = asked.map(({ body }) => body);
    expect(second).toMatchObject({ id: first.id, status: 'waiting' });
    expect(first.seats.find(({ name }: { name: string }) => name === 'Ada').wins).toBe(1);
    expect((await api.get(path)).body.rematch).toBe(first.id);
  });

  test('it goes on without an erased racer, and its results wait for a D1 that fails', async () => {
    const { path, tokens, move, start } = await gather({ kind: 'race' }, ['Ada', 'Bo', 'Cy']);
    await start();
    for (const token of tokens) await move(token, 'draw');
    await api.send('DELETE', ME, { token: tokens[2] });
    await move(tokens[1], 'resign');
    await api.sql('ALTER TABLE history RENAME TO history_away');
    const ended = await move(tokens[0], 'resign').finally(() =>
      api.sql('ALTER TABLE history_away RENAME TO history'),
    );
    expect(ended.body).toMatchObject({ status: 'over', seats: [{ name: 'Ada' }, { name: 'Bo' }] });
    const played = async (token?: string) => (await api.get(ME, token)).body.statistics.played;
    await expect.poll(() => Promise.all(tokens.slice(0, 2).map(played)), PATIENCE).toEqual([1, 1]);
    expect((await api.post(`${path}/rematch`, {}, tokens[0])).body.seats).toHaveLength(2);
  });

  test('it outlives a restart of the server, and a socket catches up', async () => {
    const data = await ownFolder();
    const before = await ownApi({ data });
    const { path, tokens, move, start } = await gather({ kind: 'race' }, ['Ada', 'Bo'], before);
    await start();
    const { body } = await move(tokens[0], 'draw');
    await before.close();
    const after = await ownApi({ data });
    const again = await after.post(`${path}/moves`, { version: 0, moves: ['draw'] }, tokens[0]);
    expect(again.body).toMatchObject({ version: 1, view: body.view, events: body.events });
    expect((await listen(path, after)).last().revision).toBe(body.revision);
  });
});

describe('a table', () => {
  const TABLE = { kind: 'table', deal: 1 };

  test('players take turns at one game, and its result is tallied apart', async () => {
    const { path, tokens, move, start } = await gather(TABLE, ['Ada', 'Bo']);
    const watcher = await listen(path);
    await start();
    expect((await move(tokens[1], 'draw')).body.detail).toMatch(/^It is Ada’s turn/);
    await move(tokens[0], '3C', 'draw');
    await expect.poll(() => watcher.last(), PATIENCE).toMatchObject({ turn: 2, version: 2 });
    await move(tokens[0], 'resign');
    const { statistics, tables } = (await api.get(ME, tokens[0])).body;
    expect([statistics.played, tables.played]).toEqual([0, 1]);
    const next = await api.post(`${path}/deals`, { version: 3, deal: 'retry' }, tokens[1]);
    expect(next.body).toMatchObject({ version: 4, fresh: false, view: { stock: 23 } });
  });

  test('it goes on without an erased player, and goes with the last one', async () => {
    const { id, path, tokens } = await gather(TABLE, ['Ada', 'Bo']);
    const watcher = await listen(path);
    // After closing a socket that has never spoken, workerd holds its connection for 10 s more.
    watcher.socket.send('hello');
    await api.send('DELETE', ME, { token: tokens[0] });
    expect((await api.get(path)).body.seats).toMatchObject([{ name: 'Bo', host: true }]);
    expect(JSON.stringify(await api.storage('GAMES', id))).not.toContain('Ada');
    const closed = once(watcher.socket, 'close');
    await api.send('DELETE', ME, { token: tokens[1] });
    expect((await closed)[0].code).toBe(4404);
    expect(await api.storage('GAMES', id)).toEqual({});
  });

  test('one that nobody starts is erased after 30 idle days', async () => {
    const { id, path } = await gather(TABLE, ['Ada']);
    await skipAhead(path, 31 * 24 * 60 * MINUTE_MS);
    await expect.poll(() => api.storage('GAMES', id), PATIENCE).toEqual({});
  });
});

test('a solo match knows a deal that its player has played in another game', async () => {
  const token = await api.newPlayer();
  await api.start({ variant: 'tripeaks-open', deal: 9 }, token);
  const { body } = await api.post('/v1/matches', { kind: 'solo', deal: 9 }, token);
  expect(body).toMatchObject({
    fresh: false,
    view: view(newGame({ variant: 'tripeaks', deal: 9 })),
  });
});

test.each([
  [{}, 'kind'],
  [{ kind: 'duel' }, 'kind'],
  [{ kind: 'race', deal: 1 }, 'deal'],
  [{ kind: 'race', expected: 11 }, 'expected'],
  [{ kind: 'table', variant: 'black-hole' }, 'variant'],
])('asking for %j is refused, naming the field', async (wanted, field) => {
  const answer = await api.post('/v1/matches', wanted, await api.newPlayer());
  expect(answer.body).toMatchObject({ status: 400, field });
});

test('a socket answers a ping, ignores chatter, and is closed by a message over 64 kB', async () => {
  const { path } = await gather({ kind: 'race' }, ['Ada']);
  expect(refusal(await api.get(`${path}/live`))).toBe('400 invalid-request');
  const { socket, texts, last } = await listen(path);
  api.contract.checkValue(['components', 'schemas', 'Match'], last());
  for (const message of ['{"moves":["draw"]}', 'ping']) socket.send(message);
  await expect.poll(() => texts.slice(1), PATIENCE).toEqual(['pong']);
  socket.send('x'.repeat(65_537));
  expect((await once(socket, 'close'))[0].code).toBe(1009);
});

test('no message on a socket changes the match, is answered or stops its news', async () => {
  const { id, path, start } = await gather({ kind: 'table', deal: 1 }, ['Ada']);
  const { socket, texts, last } = await listen(path);
  const before = await api.storage('GAMES', id);
  const samples = fc.constantFrom('ping ', '{"version":0,"moves":["draw"]}', texts[0]!);
  const messages = fc.oneof(damaged(samples, ['"', '{', 'ping', 'null']), fc.uint8Array());
  for (const message of await fc.sample(messages, fuzzRuns(100))) {
    if (message !== 'ping') socket.send(message);
  }
  socket.send('ping');
  await expect.poll(() => texts.slice(1), PATIENCE).toEqual(['pong']);
  expect(await api.storage('GAMES', id)).toEqual(before);
  await start();
  await expect.poll(() => last().status, PATIENCE).toBe('playing');
});

test('a client that closes its socket is answered, so that its close is clean', async () => {
  const { socket } = await listen((await gather({ kind: 'race' }, ['Ada'])).path);
  socket.close();
  expect((await once(socket, 'close'))[0].wasClean).toBe(true);
});
