import { newGame } from '@longrun/engine';
import { bestScore } from '@longrun/solver';
import { expect, test } from 'vitest';
import { refusal } from './client.ts';
import { PATIENCE, useApi } from './use-api.ts';

const api = await useApi({ now: '2031-01-01T12:00Z' });
const ME = '/v1/players/me';
const PEAKS = { variant: 'tripeaks', deal: 1 };
const WIN = bestScore(newGame(PEAKS)).moves;

async function statisticsOf(token: string) {
  return (await api.get(ME, token)).body.statistics;
}

test.each([
  ['李小龙', '李小龙'],
  ['  Zoe\u0308 \n Lee ', 'Zoë Lee'],
  ['👩‍👩‍👧‍👦'.repeat(32), '👩‍👩‍👧‍👦'.repeat(32)],
  ['\u202eAda', 'Ada'],
  ...['स्त्री', 'น้ำ', 'ｶﾞ', '한', '\u1112\u119e\u11ab', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '👍🏽', '1️⃣'].map((one) => [
    one.repeat(32),
    one.repeat(32),
  ]),
  [`<b>'); DROP TABLE players;--`, `<b>'); DROP TABLE players;--`],
])('the name %j is kept as text', async (typed, name) => {
  expect((await api.get(ME, await api.newPlayer(typed))).body.name).toBe(name);
});

test.each([
  ['x'.repeat(33), 'at most 32'],
  [' \u200b\u3164', 'visible'],
  ['a\u0000b', 'control'],
  ['a\ud800', 'broken'],
  [`x${'\u0301'.repeat(20)}`, 'accents'],
])('the name %j is refused with the reason', async (name, reason) => {
  const answer = await api.post('/v1/players', { name });
  expect(refusal(answer)).toBe('400 bad-name');
  expect(answer.body).toMatchObject({ field: 'name', detail: expect.stringContaining(reason) });
});

test.each([
  ['leading jamo', '\u1100'.repeat(500)],
  ['jamo before each syllable', '\u1100가'.repeat(17)],
  ['trailing jamo', `각${'\u11a8'.repeat(40)}`],
  ['joined emoji', Array(160).fill('😀').join('\u200d')],
  ['skin tones', `👍${'🏽'.repeat(40)}`],
  ['conjoined consonants', 'क्'.repeat(40)],
  ['signs that prefix a number', '\u0600'.repeat(40) + '1'],
  ['Thai vowels', `น${'\u0e33'.repeat(40)}`],
  ['accents between joiners', `x${'\u0301\u200d'.repeat(40)}`],
])('a name cannot get past its limit as one cluster of %s', async (_, name) => {
  expect(refusal(await api.post('/v1/players', { name }))).toBe('400 bad-name');
});

test('a player without a name is given one, and a new name shows on the leaderboard', async () => {
  const { name, token } = (await api.post('/v1/players')).body;
  expect(name).toMatch(/^\w+ \w+$/);
  await api.play(await api.startDaily('tripeaks', token), ['resign']);
  expect((await api.send('PATCH', ME, { token, json: { name: 'Ada' } })).body.name).toBe('Ada');
  expect((await api.get('/v1/daily/tripeaks/leaderboard')).body.entries[0].name).toBe('Ada');
});

test('a token that is no player’s is refused, not taken for an anonymous call', async () => {
  expect(refusal(await api.get(ME))).toBe('401 token-needed');
  expect(refusal(await api.post('/v1/games', PEAKS, 'player_0'))).toBe('401 unknown-token');
  const headers = { Authorization: await api.newPlayer() };
  expect(refusal(await api.send('GET', ME, { headers }))).toBe('401 token-needed');
});

test('a player’s game has no token of its own, and its win is counted once', async () => {
  const token = await api.newPlayer();
  const { body } = await api.post('/v1/games', PEAKS, token);
  expect(body).not.toHaveProperty('token');
  await Promise.all([1, 2, 3].map(() => api.move({ id: body.id, token, version: 0 }, ...WIN)));
  expect(await statisticsOf(token)).toMatchObject({
    played: 1,
    won: 1,
    variants: [{ variant: 'tripeaks', best: { won: true, score: 1220 } }],
  });
});

test('a win on a retry of the deal sets no record and extends no streak', async () => {
  const token = await api.newPlayer();
  await api.move(await api.start(PEAKS, token), '3C', 'resign');
  await api.move(await api.start(PEAKS, token), ...WIN);
  expect(await statisticsOf(token)).toMatchObject({
    played: 1,
    won: 0,
    winStreak: 0,
    variants: [{ best: { won: false, score: 10 } }],
  });
});

test('records are kept apart by options, and a game with a hint sets none', async () => {
  const token = await api.newPlayer();
  const hinted = await api.start(PEAKS, token);
  expect(refusal(await api.get(`/v1/games/${hinted.id}/hint`))).toBe('401 token-needed');
  await api.get(`/v1/games/${hinted.id}/hint`, token);
  await api.move(hinted, ...WIN);
  await api.move(await api.start({ ...PEAKS, deal: 2, jokers: 1 }, token), 'resign');
  expect((await statisticsOf(token)).variants).toMatchObject([
    { jokers: 0, won: 1, best: null },
    { jokers: 1, won: 0, best: { score: 0 } },
  ]);
});

test('erasing leaves nothing of a player with many games, and all of another', async () => {
  const [token, other] = [await api.newPlayer('Gone'), await api.newPlayer('Here')];
  const { id } = (await api.sql(`SELECT id FROM players WHERE name = 'Gone'`))[0]!;
  const seats = await Promise.all(Array.from({ length: 45 }, () => api.start(PEAKS, token)));
  for (const player of [token, other]) {
    const seat = await api.startDaily('golf', player);
    await api.play(seat, ['resign']);
    if (player === token) seats.push(seat);
  }

  expect((await api.send('DELETE', ME, { token })).status).toBe(204);
  expect(refusal(await api.get(ME, token))).toBe('401 unknown-token');
  const { body } = await api.get('/v1/daily/golf/leaderboard');
  expect(body).toMatchObject({ total: 1, entries: [{ rank: 1, name: 'Here' }] });
  await expect.poll(() => api.storage('ERASERS', String(id)), PATIENCE).toEqual({});
  for (const seat of seats) expect(await api.storage('GAMES', seat.id)).toEqual({});
  for (const table of ['games', 'results']) {
    expect(await api.sql(`SELECT * FROM ${table} WHERE player_id = ?`, id)).toEqual([]);
  }
});

test('an erasure that D1 interrupts is finished without another request', async () => {
  const seat = await api.start(PEAKS, await api.newPlayer());
  await api.sql(
    `CREATE TRIGGER outage BEFORE DELETE ON players BEGIN SELECT RAISE(ABORT, 'out'); END`,
  );
  expect(refusal(await api.send('DELETE', ME, { token: seat.token }))).toBe('503 unavailable');
  await api.sql('DROP TRIGGER outage');
  await expect.poll(() => api.storage('GAMES', seat.id), PATIENCE).toEqual({});
  expect(refusal(await api.get(ME, seat.token))).toBe('401 unknown-token');
});
