import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { packagePath } from '../local/bundle.ts';
import { LIMITS } from '../src/http/limits.ts';
import { TEST_BOT_SECRET } from '../testing/server.ts';
import { refusal, type Answer } from './client.ts';
import { useApi } from './use-api.ts';

const api = await useApi({ rateLimits: true });
const GOLF = { variant: 'golf', deal: 1 };
const START = Date.parse('2031-01-01T12:00:17Z');

type Send = (path: string, json?: object, token?: string) => Promise<Answer>;

/** A GET, or with `json` a POST. Each test has addresses of its own. */
function from(address: string, more: Record<string, string> = {}): Send {
  const headers = { 'CF-Connecting-IP': address, ...more };
  return (path, json, token) => api.send(json ? 'POST' : 'GET', path, { json, token, headers });
}

/** What the headers say of one limit. */
function readLimit(
  { headers }: Answer,
  name: string,
): Record<'quota' | 'left' | 'seconds', number> {
  const policy = new RegExp(`"${name}";q=(\\d+);w=60(,|$)`).exec(headers.get('RateLimit-Policy')!);
  const state = new RegExp(`"${name}";r=(\\d+);t=(\\d+)(,|$)`).exec(headers.get('RateLimit')!);
  return { quota: Number(policy?.[1]), left: Number(state?.[1]), seconds: Number(state?.[2]) };
}

async function countTaken(tries: number, send: (n: number) => Promise<Answer>): Promise<number> {
  const answers = await Promise.all(Array.from({ length: tries }, (_, n) => send(n)));
  return answers.filter(({ status }) => status !== 429).length;
}

async function makePlayer(send: Send): Promise<string> {
  const { status, body } = await send('/v1/players', {});
  expect(status).toBe(201);
  return body.token;
}

test('a class of 30 on one address each get a player, a game, a hint, the daily and a review', async () => {
  await api.setClock(START);
  const send = from('192.0.2.1');
  async function attendLesson(): Promise<number[]> {
    const token = await makePlayer(send);
    const game = await send('/v1/games', { variant: 'tripeaks', deal: 1 }, token);
    const path = `/v1/games/${game.body.id}`;
    return [
      game,
      await send(`${path}/hint`, undefined, token),
      await send(`${path}/moves`, { version: 0, moves: ['resign'] }, token),
      await send(`${path}/review`, undefined, token),
      await send('/v1/daily/tripeaks/games', {}, token),
    ].map(({ status }) => status);
  }
  const lessons = await Promise.all(Array.from({ length: 30 }, attendLesson));
  expect(lessons).toEqual(Array(30).fill([201, 200, 200, 200, 201]));
});

// The benchmark `hints` plays all of the hundred, which takes a minute or more.
test('a hundred games by the hints fit in one minute of every limit that they touch', async () => {
  const send = from('192.0.2.2');
  const started = await send('/v1/games', { variant: 'golf', winnable: true });
  expect(readLimit(started, 'games').left).toBeGreaterThanOrEqual(99);
  expect(started.headers.get('RateLimit')).not.toContain('solver');

  let game = (await send('/v1/games', { variant: 'golf', deal: 2 })).body;
  const { id, token } = game;
  while (!game.result) {
    const { move } = (await send(`/v1/games/${id}/hint`)).body;
    const json = { version: game.version, moves: [move ?? 'resign'] };
    const moved = await send(`/v1/games/${id}/moves`, json, token);
    expect(moved.status).toBe(200);
    game = moved.body;
  }
  // A winnable deal takes 51 moves on average. Some need several jokers, so the deal is fixed.
  const mostMoves = 51 + 2;
  expect(game.version).toBeLessThanOrEqual(mostMoves);
  expect(100 * mostMoves).toBeLessThanOrEqual(LIMITS.HINT_LIMIT.caller);
  expect(100 * (1 + 2 * mostMoves)).toBeLessThanOrEqual(LIMITS.REQUEST_LIMIT.caller);
});

test('the headers count down, and a request is taken once Retry-After has passed and not before', async () => {
  await api.setClock(START);
  const send = from('192.0.2.3');
  const first = await send('/v1/players', {});
  expect(readLimit(first, 'players')).toEqual({ quota: 60, left: 59, seconds: 60 });
  expect(readLimit(first, 'requests')).toMatchObject({ quota: 15_000, left: 14_999 });
  expect(await countTaken(65, () => send('/v1/players', {}))).toBe(59);

  await api.setClock(START + 36_000);
  const refused = await send('/v1/players', {});
  const wait = Number(refused.headers.get('Retry-After'));
  expect(refusal(refused)).toBe('429 rate-limited');
  expect(refused.body.retryAfter).toBe(wait);
  expect(readLimit(refused, 'players')).toEqual({ quota: 60, left: 0, seconds: wait });
  expect((await from('192.0.2.4')('/v1/players', {})).status).toBe(201);

  await api.setClock(START + 36_000 + (wait - 10) * 1000);
  expect((await send('/v1/players', {})).status).toBe(429);
  await api.setClock(START + 36_000 + (wait + 2) * 1000);
  expect((await send('/v1/players', {})).status).toBe(201);
  expect(wait).toBeLessThan(35);
});

test('a player at their limit stops no classmate and no move, and more players gain little', async () => {
  const send = from('192.0.2.5');
  const tokens = await Promise.all([1, 2, 3, 4].map(() => makePlayer(send)));
  const solve = (token?: string) => () => send('/v1/solve', GOLF, token);
  expect(await countTaken(125, solve(tokens[0]))).toBe(120);
  expect((await from('192.0.2.6')('/v1/solve', GOLF, tokens[0])).status).toBe(429);
  expect((await send('/v1/games', GOLF, tokens[0])).status).toBe(201);

  expect(await countTaken(120, solve(tokens[1]))).toBe(120);
  expect(await countTaken(120, solve(tokens[2]))).toBe(120);
  expect((await solve(tokens[3])()).body.detail).toContain('solver from your address');
});

test('made-up tokens, and the addresses of one IPv6 network, share one allowance', async () => {
  const madeUp = (n: number) => `${n % 2 ? 'game' : 'player'}_${String(n).padStart(48, '0')}`;
  const solve = (n: number) => from(`2001:DB8::${n}:1`)('/v1/solve', GOLF, madeUp(n));
  expect(await countTaken(125, solve)).toBe(120);
  expect((await from('2001:db8:0:0:1:2:3:4')('/v1/solve', GOLF)).status).toBe(429);
  expect((await from('2001:db8:0:1::1')('/v1/solve', GOLF)).status).toBe(200);
});

test('each anonymous game has an allowance of its own, which a stranger cannot spend', async () => {
  const send = from('192.0.2.7');
  const [one, other] = [await api.start(GOLF), await api.start(GOLF)];
  const countLeft = async (sender: Send, id: string) =>
    readLimit(await sender(`/v1/games/${id}/hint`), 'hints').left;
  expect(await countLeft(send, one.id)).toBe(599);
  expect(await countLeft(from('192.0.2.8'), one.id)).toBe(599);
  expect(await countLeft(send, one.id)).toBe(598);
  expect(await countLeft(send, other.id)).toBe(599);
});

test('the bot’s calls count by Discord user and not by address, unless its secret is wrong', async () => {
  const asUser = (id: string, secret = TEST_BOT_SECRET) =>
    from('192.0.2.9', {
      Authorization: `Bot ${secret}`,
      'Longrun-Discord-User': `10000000000000000${id}`,
      'Longrun-Discord-Name': 'Ada',
    })('/v1/solve', GOLF);
  expect(await countTaken(125, (n) => asUser(String(n % 10), 'a-guess'))).toBe(120);
  expect(readLimit(await asUser('1'), 'solver').left).toBe(119);
  expect(readLimit(await asUser('1'), 'solver').left).toBe(118);
  expect(readLimit(await asUser('2'), 'solver').left).toBe(119);
});

test('Cloudflare’s counters allow twice an address’s share, as a minute can span two of ours', async () => {
  const { ratelimits } = JSON.parse(await readFile(packagePath('wrangler.json'), 'utf8'));
  const expected = Object.entries(LIMITS)
    .filter(([name]) => name !== 'REQUEST_LIMIT')
    .map(([name, { address }]) => ({ name, simple: { limit: 2 * address, period: 60 } }));
  expect(ratelimits).toMatchObject(expected);
});
