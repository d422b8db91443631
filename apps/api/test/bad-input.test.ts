import { request } from 'node:http';
import { expect, test } from 'vitest';
import { refusal } from './client.ts';
import { useApi } from './use-api.ts';

const api = await useApi();
const seat = await api.start({ variant: 'golf', deal: 1 });
const MOVES = `/v1/games/${seat.id}/moves`;
const golf = (fields: object) => ({ variant: 'golf', ...fields });

const WRONG_FIELDS: [path: string, field: string, json: unknown, words: string][] = [
  ['/v1/games', 'variant', {}, 'tripeaks, tripeaks-open, golf'],
  ['/v1/games', 'deal', golf({ deal: '1' }), 'must be a number'],
  ['/v1/games', 'deal', golf({ deal: 1.5 }), 'whole number'],
  ['/v1/games', 'deal', golf({ deal: 0 }), 'at least 1'],
  ['/v1/games', 'deal', golf({ deal: 2 ** 53 }), 'at most 9007199254740991'],
  ['/v1/games', 'jokers', golf({ jokers: 2 }), '0, 1 or "unlimited"'],
  ['/v1/games', 'undo', golf({ undo: 'no' }), 'true or false'],
  ['/v1/games', 'winnable', golf({ deal: 1, winnable: true }), 'cannot go with a deal'],
  ['/v1/games', 'seed', golf({ seed: 1 }), 'not a known field'],
  [MOVES, 'version', { moves: ['draw'] }, 'is missing'],
  [MOVES, 'moves', { version: 0, moves: 'draw' }, 'must be a list'],
  [MOVES, 'moves', { version: 0, moves: [] }, 'must not be empty'],
  [MOVES, 'moves', { version: 0, moves: Array(2002).fill('draw') }, 'at most 2001'],
  [MOVES, 'moves[1]', { version: 0, moves: ['draw', 7] }, 'must be text'],
  [MOVES, 'score', { version: 0, moves: ['draw'], score: 9000 }, 'not a known field'],
  ['/v1/solve', 'goal', golf({ deal: 1, goal: 'par' }), '"win", "score"'],
  ['/v1/score', 'deal', golf({ moves: [] }), '“board”'],
  ['/v1/players', 'name', { name: 7 }, 'must be text'],
];

test('a wrong, missing or unknown field is named, with what is wrong with it', async () => {
  for (const [path, field, json, words] of WRONG_FIELDS) {
    const { body } = await api.post(path, json, path === MOVES ? seat.token : undefined);
    const detail = expect.stringContaining(words);
    expect(body).toMatchObject({ status: 400, code: 'invalid-request', field, detail });
  }
});

test.each([
  ['date=2031-02-30', 'date'],
  ['limit=101', 'limit'],
  ['limit=ten', 'limit'],
  ['after=2', 'after'],
  ['page=2', 'page'],
])('the query %s is refused by name', async (query, field) => {
  const { body } = await api.get(`/v1/daily/golf/leaderboard?${query}`);
  expect(body).toMatchObject({ status: 400, field });
});

test('an unknown variant is answered with the known ones, wherever it is given', async () => {
  for (const answer of [
    await api.post('/v1/games', { variant: 'klondike' }),
    await api.post('/v1/games', { variant: 'klondike', winnable: true }),
    await api.post('/v1/solve', { variant: 'klondike', deal: 1 }),
    await api.get('/v1/deals/klondike/1'),
    await api.get('/v1/daily/klondike'),
  ]) {
    expect(refusal(answer)).toBe('400 unknown-variant');
    expect(answer.body.detail).toMatch(/klondike.*golf-classic/);
  }
});

test.each([
  ['cut-off JSON', '{"variant":', '400 malformed-json'],
  ['a form', 'variant=golf', '400 malformed-json'],
  ['null', 'null', '400 invalid-request'],
  ['30,000 nested lists', '['.repeat(30_000) + ']'.repeat(30_000), '400 invalid-request'],
  ['Latin-1', new Uint8Array([0x22, 0xe9, 0x22]), '400 invalid-request'],
  ['a deal and a board', JSON.stringify(golf({ deal: 1, board: 'AS' })), '400 bad-options'],
  ['a joker in Black Hole', '{"variant":"black-hole","jokers":1}', '400 bad-options'],
  ['a board over 4 kB', JSON.stringify(golf({ board: 'x'.repeat(4097) })), '413 board-too-long'],
])('a body of %s is a problem document', async (_, body, expected) => {
  const answer = await api.send('POST', '/v1/games', { body });
  expect(refusal(answer)).toBe(expected);
  expect(answer.headers.get('Content-Type')).toBe('application/problem+json');
});

test.each(['application/json', 'application/x-www-form-urlencoded', 'text/plain', 'a,b'])(
  'JSON is read when it is sent as %s',
  async (type) => {
    const sent = { json: golf({}), headers: { 'Content-Type': type } };
    expect((await api.send('POST', '/v1/games', sent)).status).toBe(201);
  },
);

test('a body may have 64 kB and not a byte more, with or without a stated length', async () => {
  for (const wrap of [(text: string) => text, (text: string) => new Blob([text]).stream()]) {
    const send = (bytes: number) =>
      api.send('POST', '/v1/games', { body: wrap('{"variant":"golf"}'.padEnd(bytes)) });
    expect((await send(65_536)).status).toBe(201);
    expect(refusal(await send(65_537))).toBe('413 body-too-large');
  }
});

test('a body that announces a gigabyte is refused before it is sent', async () => {
  const headers = { 'Content-Length': 2 ** 30 };
  const status = await new Promise((resolve, reject) => {
    const upload = request(`${api.url}/v1/games`, { method: 'POST', headers }, (response) => {
      resolve(response.statusCode);
      upload.destroy();
    });
    upload.on('error', reject).write('{');
  });
  expect(status).toBe(413);
});

test.each([
  ['GET', '/v1/matches', 'POST'],
  ['PUT', '/v1/players/me', 'GET, HEAD, PATCH, DELETE'],
  ['DELETE', '/v1/games/1', 'GET, HEAD'],
  ['POST', '/health', 'GET, HEAD'],
])('%s %s is told which methods it takes', async (method, path, allowed) => {
  const answer = await api.send(method, path);
  expect(refusal(answer)).toBe('405 wrong-method');
  expect(answer.headers.get('Allow')).toBe(allowed);
});

test('an id that is malformed or was never given out is an unknown game', async () => {
  for (const id of ['1', crypto.randomUUID()]) {
    expect(refusal(await api.move({ ...seat, id }, 'draw'))).toBe('404 unknown-game');
    for (const part of ['', '/hint', '/review']) {
      expect(refusal(await api.get(`/v1/games/${id}${part}`))).toBe('404 unknown-game');
    }
  }
});
