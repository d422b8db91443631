// Each test has dates of its own.
import { view } from '@longrun/engine';
import { bestScore, DAILY_VARIANTS } from '@longrun/solver';
import { expect, test } from 'vitest';
import { refusal } from './client.ts';
import { dailyGame, ownApi, PATIENCE, useApi } from './use-api.ts';

const api = await useApi();

async function boardOf(variant: string, date: string) {
  return (await api.get(`/v1/daily/${variant}/leaderboard?date=${date}`)).body;
}

test.each(DAILY_VARIANTS)(
  'the %s daily is the secret’s deal, and par is all of par',
  async (id) => {
    await api.setClock('2031-01-01T12:00Z');
    const game = await dailyGame(id, '2031-01-01');
    const seat = await api.startDaily(id.toUpperCase(), await api.newPlayer());
    expect((await api.get(`/v1/games/${seat.id}`, seat.token)).body).toMatchObject({
      view: view(game),
      daily: { date: '2031-01-01', closesAt: '2031-01-02T01:00:00.000Z' },
    });
    const par = bestScore(game);
    const { result } = await api.play(seat, par.moves);
    expect(result).toEqual({ won: par.won, score: par.score, shareOfPar: par.exact ? 1 : null });
    expect((await api.get(`/v1/daily/${id}`, seat.token)).body).toMatchObject({
      total: 1,
      you: { rank: 1, streak: { current: 1 }, game: { result } },
    });
  },
);

test('20 racing starts of a daily that nobody has asked for yet make one game', async () => {
  await api.setClock('2031-01-05T00:00Z');
  const token = await api.newPlayer();
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => api.post('/v1/daily/golf/games', undefined, token)),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual([...Array(19).fill(200), 201]);
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  await api.setClock('2031-01-06T02:00Z');
  await expect.poll(() => boardOf('golf', '2031-01-05'), PATIENCE).toMatchObject({ total: 1 });
});

test('asking again returns the same game as it stands, even when it is over', async () => {
  await api.setClock('2031-01-10T12:00Z');
  const seat = await api.startDaily('golf', await api.newPlayer());
  await api.play(seat, ['draw', 'resign']);
  expect(await api.startDaily('golf', seat.token)).toEqual(seat);
});

test('the deal and par are worked out once, and read back after that', async () => {
  await api.setClock('2031-01-12T12:00Z');
  await api.get('/v1/daily/golf');
  await api.sql(
    `UPDATE dailies SET deal = 1, par_score = 80, par_exact = 1 WHERE date = '2031-01-12'`,
  );
  const seat = await api.startDaily('golf', await api.newPlayer());
  const { result } = await api.play(seat, ['draw', '7S', 'resign']);
  expect(result).toEqual({ won: false, score: 20, shareOfPar: 0.25 });
});

test('a daily begun at 23:59 and finished at 00:02 counts for its own day', async () => {
  const token = await api.newPlayer();
  await api.setClock('2031-02-01T23:59Z');
  const seat = await api.startDaily('tripeaks', token);
  await api.setClock('2031-02-02T00:02Z');
  const { you } = (await api.get('/v1/daily/tripeaks', token)).body;
  expect(you).toMatchObject({ game: null, unfinished: { id: seat.id } });
  expect((await api.play(seat, ['draw', 'resign'])).daily!.date).toBe('2031-02-01');
  expect(await boardOf('tripeaks', '2031-02-01')).toMatchObject({ total: 1, closed: false });
  expect(await boardOf('tripeaks', '2031-02-02')).toMatchObject({ total: 0 });
  expect((await api.startDaily('tripeaks', token)).id).not.toBe(seat.id);
});

test('the daily changes at midnight UTC, whatever the time is where the caller lives', async () => {
  // Midnight has passed in Kiritimati at the first of these, and not yet in Pago Pago at the last.
  for (const [now, date] of [
    ['2031-02-10T10:30Z', '2031-02-10'],
    ['2031-02-10T23:59Z', '2031-02-10'],
    ['2031-02-11T00:00Z', '2031-02-11'],
    ['2031-02-11T10:30Z', '2031-02-11'],
  ] as const) {
    await api.setClock(now);
    const { body } = await api.post('/v1/daily/golf/games', undefined, await api.newPlayer());
    expect(body, now).toMatchObject({ daily: { date }, view: view(await dailyGame('golf', date)) });
  }
});

test('a streak counts days, however near or far apart the games, and ends on a missed one', async () => {
  const token = await api.newPlayer();
  const streak = async () => (await api.get('/v1/players/me', token)).body.streak;
  for (const now of ['09T23:58Z', '10T00:02Z', '11T23:58Z']) {
    await api.setClock(`2031-03-${now}`);
    await api.play(await api.startDaily('golf', token), ['resign']);
  }
  expect(await streak()).toEqual({ current: 3, best: 3 });
  await api.setClock('2031-03-13T12:00Z');
  expect(await streak()).toEqual({ current: 0, best: 3 });
});

test('a move after closing is refused, even if the alarm is late', async () => {
  await api.setClock('2031-04-01T12:00Z');
  const seat = await api.startDaily('golf', await api.newPlayer());
  await api.setClock('2031-04-02T00:55Z');
  await api.play(seat, ['draw']);
  await api.setClock('2031-04-02T01:00Z', { alarms: false });
  const answer = await api.move(seat, 'draw');
  expect(refusal(answer)).toBe('409 daily-closed');
  expect(answer.body).toMatchObject({
    view: { status: 'lost' },
    record: { moves: ['draw', 'resign'] },
  });
});

test('closing resigns a game that nobody touches, behind an equal one that was finished', async () => {
  await api.setClock('2031-04-05T08:00Z');
  await api.startDaily('golf', await api.newPlayer('Left'));
  await api.setClock('2031-04-05T20:00Z');
  await api.play(await api.startDaily('golf', await api.newPlayer('Stayed')), ['resign']);
  await api.setClock('2031-04-06T01:00Z');
  await expect
    .poll(() => boardOf('golf', '2031-04-05'), PATIENCE)
    .toMatchObject({
      entries: [{ name: 'Stayed' }, { name: 'Left', finishedAt: '2031-04-06T01:00:00.000Z' }],
    });
});

test('a closed daily is open to all: deal, par, games and reviews', async () => {
  await api.setClock('2031-04-10T12:00Z');
  const seat = await api.startDaily('tripeaks', await api.newPlayer());
  await api.play(seat, ['draw', 'resign']);
  await api.setClock('2031-04-11T01:00Z');
  const game = await dailyGame('tripeaks', '2031-04-10');
  const { body } = await api.get('/v1/daily/tripeaks?date=2031-04-10');
  expect(body).toMatchObject({ closed: true, par: { score: bestScore(game).score }, you: null });
  const { entries } = await boardOf('tripeaks', '2031-04-10');
  const { record } = (await api.get(`/v1/games/${entries[0].gameId}`)).body;
  expect(record).toMatchObject({ ...game.setup, deal: body.deal });
  expect((await api.get(`/v1/games/${seat.id}/review`)).body.par).toMatchObject(body.par);
});

test('a result reaches the leaderboard exactly once, though D1 fails for a while', async () => {
  await api.setClock('2031-05-01T12:00Z');
  const seat = await api.startDaily('golf', await api.newPlayer());
  await api.sql(
    `CREATE TRIGGER outage BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'out'); END`,
  );
  expect((await api.move(seat, 'resign')).status).toBe(200);
  const failures = () => api.log.filter((line) => line.includes('alarm-failed')).length;
  await expect.poll(failures, PATIENCE).toBeGreaterThan(1);
  expect((await boardOf('golf', '2031-05-01')).total).toBe(0);
  const put = await api.storage('GAMES', seat.id);
  expect(put.game).toMatchObject({ reports: [{ type: 'finished' }] });

  await api.sql('DROP TRIGGER outage');
  await expect.poll(() => boardOf('golf', '2031-05-01'), PATIENCE).toMatchObject({ total: 1 });

  // As if D1 had taken the result and its answer had been lost.
  const readGame = async () => (await api.storage('GAMES', seat.id)).game;
  await expect.poll(readGame, PATIENCE).toMatchObject({ reports: [] });
  const after = await api.storage('GAMES', seat.id, { put, wake: true });
  expect(after.game).toMatchObject({ reports: [] });
  expect((await api.get('/v1/players/me', seat.token)).body.statistics.played).toBe(1);
  expect(await boardOf('golf', '2031-05-01')).toMatchObject({ total: 1, entries: [{ rank: 1 }] });
});

test('a start that D1 fails is answered 503, and can be sent again', async () => {
  await api.setClock('2031-05-05T12:00Z');
  const token = await api.newPlayer();
  for (const table of ['dailies', 'games']) {
    await api.sql(
      `CREATE TRIGGER outage BEFORE INSERT ON ${table} BEGIN SELECT RAISE(ABORT, 'out'); END`,
    );
    const answer = await api.post('/v1/daily/golf/games', undefined, token);
    await api.sql('DROP TRIGGER outage');
    expect(refusal(answer)).toBe('503 unavailable');
    expect(answer.headers.get('Retry-After')).toBe('5');
  }
  expect((await api.post('/v1/daily/golf/games', undefined, token)).status).toBe(201);
});

test('a past daily that nobody opened is dealt on request, as work for the solver', async () => {
  const limited = await ownApi({ rateLimits: true, now: '2031-05-20T12:00Z' });
  const ask = (path: string) => limited.get(`/v1/daily/golf${path}?date=2031-05-10`);
  expect((await ask('/leaderboard')).body).toMatchObject({ closed: true, total: 0 });
  expect(await limited.sql('SELECT * FROM dailies')).toEqual([]);
  const answers = [await ask(''), await ask('')];
  expect(answers.map(({ headers }) => headers.get('RateLimit')?.includes('solver'))).toEqual([
    true,
    false,
  ]);
  expect((await dailyGame('golf', '2031-05-10')).setup).toMatchObject({
    deal: answers[0]!.body.deal,
  });
});

test('a date or variant without a daily is a 404 that says why', async () => {
  await api.setClock('2031-06-01T12:00Z');
  for (const [path, words] of [
    ['golf?date=2031-06-02', 'yet'],
    ['golf/leaderboard?date=2020-01-01', 'had no daily'],
    ['black-hole', 'tripeaks, golf, golf-tripeaks'],
  ]) {
    const answer = await api.get(`/v1/daily/${path}`);
    expect(refusal(answer)).toBe('404 no-daily');
    expect(answer.body.detail).toContain(words);
  }
});

test('a start needs a player, and is not spent on a request for another date or options', async () => {
  await api.setClock('2031-06-05T12:00Z');
  const token = await api.newPlayer();
  expect(refusal(await api.post('/v1/daily/golf/games'))).toBe('401 token-needed');
  expect((await api.post('/v1/daily/golf/games?date=2031-01-01', {}, token)).body.field).toBe(
    'date',
  );
  expect((await api.post('/v1/daily/golf/games', { jokers: 0 }, token)).body.field).toBe('jokers');
  expect((await api.get('/v1/daily/golf', token)).body.you.game).toBeNull();
});

test('a deployment without a secret refuses dailies and serves other games', async () => {
  const bare = await ownApi({ dailySecret: null });
  const token = await bare.newPlayer();
  expect(refusal(await bare.get('/v1/daily/golf'))).toBe('503 dailies-off');
  expect(refusal(await bare.post('/v1/daily/golf/games', {}, token))).toBe('503 dailies-off');
  expect((await bare.post('/v1/games', { variant: 'golf' }, token)).status).toBe(201);
});
