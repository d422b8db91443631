import { DECK, fromRecord, view } from '@longrun/engine';
import { COURSES, dealRound, type MatchView, type RoundKey } from '@longrun/match';
import { resultOf } from '@longrun/scoring';
import { bestScore } from '@longrun/solver';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { refusal } from './client.ts';
import { asDiscord, link, ME } from './player-calls.ts';
import { PATIENCE, useApi } from './use-api.ts';

// A Wednesday.
const api = await useApi({ now: '2031-01-01T12:00Z' });

function move({ id, version }: MatchView, token: string, ...moves: string[]) {
  return api.post(`/v1/matches/${id}/moves`, { version, moves }, token);
}

/** Plays the first card that fits in each hole and gives the hole up, for at most `holes` holes. */
async function playHoles(
  start: MatchView,
  token: string,
  holes = 9,
  cards = 0,
): Promise<MatchView> {
  let match = start;
  for (let hole = 0; hole < holes; hole++) {
    while (hole < cards && match.view!.cardsLeft === match.view!.tableau.length)
      match = (await move(match, token, match.view!.legalMoves[0] ?? 'resign')).body;
    match = (await move(match, token, 'resign')).body;
  }
  return match;
}

async function peek(id: string): Promise<RoundKey> {
  return ((await api.storage('GAMES', id)) as { game: { match: RoundKey } }).game.match;
}

function countCards({ course }: Pick<RoundKey, 'course'>): number {
  return dealRound({ course, number: 1 }).reduce((sum, game) => sum + view(game).cardsLeft, 0);
}

test('a program plays a whole round by view and version, and nobody sees another’s cards', async () => {
  const [ada, bo] = [await api.newPlayer('Ada'), await api.newPlayer('Bo')];
  const { id } = (await api.post('/v1/matches', { kind: 'round' }, ada)).body;
  const path = `/v1/matches/${id}`;
  await api.post(`${path}/join`, undefined, bo);
  const socket = new WebSocket(`${api.url.replace('http', 'ws')}${path}/live`);
  onTestFinished(() => socket.close());
  const watched: string[] = [];
  socket.addEventListener('message', ({ data }) => watched.push(data));
  await once(socket, 'message');

  let match: MatchView = (await api.post(`${path}/start`, {}, ada)).body;
  const games = dealRound(await peek(id));
  expect(Date.parse(match.deadline!) - Date.parse(match.startsAt!)).toBe(30 * 60_000);
  const openings = [match.view];
  while (!match.result) {
    const made = match.view!.legalMoves[0] ?? 'resign';
    const { body } = await move(match, ada, made);
    expect(body.version).toBe(match.version! + 1);
    if (body.round.lastHole) {
      openings.push(body.view);
      const again = (await move(match, ada, made)).body;
      expect([again.version, again.events]).toEqual([body.version, body.events]);
    }
    match = body;
  }
  expect(openings).toEqual(games.map(view));

  const rival = (await api.get(path, bo)).body;
  const others = [
    ...watched,
    JSON.stringify({ ...rival, view: null }),
    JSON.stringify((await api.get(path)).body),
    JSON.stringify((await api.get(`${path}/review?hole=1`, ada)).body),
  ].join();
  expect(DECK.filter((card) => others.includes(`"${card}"`))).toEqual([]);
  expect(others + JSON.stringify(match)).not.toMatch(/"(deal|number)"/);
  expect(rival).toMatchObject({ view: view(games[0]!), seats: [{ hole: 9 }, { hole: 1 }] });
  expect(refusal(await api.get(`${path}/hint`, bo))).toBe('409 not-offered');

  // A move rewrites the match's own key, and that holds no hole but the one in play.
  const stored = JSON.stringify((await api.storage('GAMES', id)).game);
  expect(stored).not.toContain(String(games[4]!.setup.deal));

  await api.setClock(Date.parse(match.deadline!));
  const read = async (): Promise<MatchView> => (await api.get(path, ada)).body;
  await expect.poll(async () => (await read()).round!.scorecard!.par, PATIENCE).not.toBeNull();
  const { seats, round } = await read();
  const strokes = seats[0]!.records!.reduce(
    (sum, hole) => sum - resultOf(fromRecord(hole)).score,
    0,
  );
  expect(seats).toMatchObject([
    { place: 1, score: -strokes },
    { place: 2, score: -countCards(round!) },
  ]);
  expect(round!.scorecard).toMatchObject({ strokes, coach: expect.any(Number) });
  expect(round!.marks[0]!.par!.score).toBe(bestScore(games[0]!).score);
  expect(round!.scorecard!.holes.every((h) => h.par! <= Math.min(h.coach!, h.strokes!))).toBe(true);

  const review = await api.get(`${path}/review?hole=1`, ada);
  expect(review.body.steps).toHaveLength(seats[0]!.records![0]!.moves.length);
  expect((await api.get(`${path}/review`, ada)).body).toMatchObject({ field: 'hole' });
  const best = async (token: string) => (await api.get(`${ME}/rounds`, token)).body.best;
  await expect.poll(() => best(ada), PATIENCE).toMatchObject([{ course: 'garden', strokes }]);
  expect(await best(bo)).toEqual([]);
  expect((await api.get(ME, ada)).body.statistics.played).toBe(0);

  const next = (await api.post(`${path}/rematch`, undefined, bo)).body;
  expect(next).toMatchObject({ kind: 'round', seats: [{ name: 'Bo' }, { name: 'Ada', wins: 1 }] });
  expect((await peek(next.id)).number).not.toBe(round!.number);

  await api.send('DELETE', ME, { token: ada });
  expect(Object.keys(await api.storage('GAMES', id))).toEqual(['game', 'past:2']);
  expect(await api.sql('SELECT id FROM rounds WHERE match_id = ?', id)).toHaveLength(1);
});

test('the coach goes on from hole to hole', async () => {
  const ada = await api.newPlayer();
  const { id } = (await api.post('/v1/matches', { kind: 'round' }, ada)).body;
  const path = `/v1/matches/${id}`;
  await api.post(`${path}/coaches`, { strength: 'gentle' }, ada);
  await api.post(`${path}/start`, {}, ada);
  const hurry = async () => {
    const { now, seats } = (await api.get(path)).body;
    await api.setClock(Date.parse(now) + 6000);
    return seats[1].hole === 2 && seats[1].moves > 10;
  };
  await expect.poll(hurry, { ...PATIENCE, interval: 10 }).toBe(true);
  await api.send('DELETE', ME, { token: ada });
  expect(await api.storage('GAMES', id)).toEqual({});
});

test('a course is named in any letter case, and what a round cannot take is refused by name', async () => {
  const token = await api.newPlayer();
  const make = async (more: object) =>
    (await api.post('/v1/matches', { kind: 'round', ...more }, token)).body;
  expect((await make({ course: ' Castle' })).round.course).toBe('castle');
  expect((await make({ course: 'moon' })).detail).toContain('garden, seaside, castle');
  expect((await make({ deal: 1 })).detail).toContain('deal');
  expect(await make({ solo: true, pace: 'live' })).toMatchObject({ field: 'pace' });
  expect((await api.get('/v1/courses')).body.courses).toEqual(COURSES);
});

test('the weekly round: one attempt each, ranked, private until the clock closes it', async () => {
  await api.setClock('2031-01-08T12:00Z');
  const [ada, bo, cy] = [
    await api.newPlayer('Ada'),
    await api.newPlayer('Bo'),
    await api.newPlayer('Cy'),
  ];
  const begin = (token: string) => api.post('/v1/weekly/rounds', undefined, token);
  const before = (await api.get('/v1/weekly', ada)).body;
  expect(before).toMatchObject({ week: '2031-W02', closesAt: '2031-01-13T01:00:00.000Z' });
  expect(before.you.match).toBeNull();

  const both = await Promise.all([begin(ada), begin(ada)]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 201]);
  expect(both[0].body.id).toBe(both[1].body.id);
  const path = `/v1/matches/${both[0].body.id}`;
  const [ofBo, ofCy] = [(await begin(bo)).body, (await begin(cy)).body];
  expect(ofBo.view).toEqual(both[0].body.view);
  await playHoles(both[0].body, ada, 9, 1);
  await playHoles(ofBo, bo);
  await playHoles(ofCy, cy, 2);
  expect((await begin(ada)).body).toMatchObject({ status: 'over' });

  expect(refusal(await api.get(path))).toBe('401 token-needed');
  expect(refusal(await api.get(`${path}/live`))).toBe('401 token-needed');
  expect(refusal(await api.post(`${path}/join`, undefined, bo))).toBe('403 wrong-token');
  expect(refusal(await api.get(`${path}/review?hole=1`, ada))).toBe('403 weekly-open');
  const open = [await api.get('/v1/weekly', ada), await api.get('/v1/weekly/leaderboard')];
  expect(JSON.stringify(open)).not.toMatch(/"(deal|number|matchId)"/);

  await api.setClock('2031-01-13T00:30Z');
  const next = (await api.get('/v1/weekly', cy)).body;
  expect(next.you).toMatchObject({ match: null, unfinished: { round: { hole: 3 } } });
  expect(next.course).not.toBe(before.course);

  await api.setClock('2031-01-13T01:00Z');
  const board = async (query = '') =>
    (await api.get(`/v1/weekly/leaderboard?week=2031-w02${query}`, cy)).body;
  await expect.poll(async () => (await board()).total, PATIENCE).toBe(3);
  const all = countCards(before);
  const first = await board('&limit=2');
  expect(first).toMatchObject({ closed: true, number: (await peek(ofBo.id)).number });
  expect([
    ...first.entries,
    ...(await board(`&after=${first.next}`)).entries,
    first.you,
  ]).toMatchObject([
    { name: 'Ada', rank: 1, place: 1, strokes: all - 1 },
    { name: 'Bo', rank: 2, place: 2, strokes: all, matchId: ofBo.id },
    { name: 'Cy', rank: 3, place: 2 },
    { name: 'Cy', rank: 3, place: 2 },
  ]);
  expect((await api.get(path)).body.seats[0].records).toHaveLength(9);
  expect(refusal(await api.get('/v1/weekly?week=2031-W04'))).toBe('404 no-weekly');
  expect((await api.get('/v1/weekly?week=2030-W53')).body).toMatchObject({ field: 'week' });

  // The first round to be finished stands, though the other player is the one that is kept.
  await link(api, { token: bo }, { token: ada });
  expect((await board()).entries).toMatchObject([{ name: 'Bo', strokes: all - 1 }, { name: 'Cy' }]);
  await api.send('DELETE', ME, { token: bo });
  expect((await board()).entries).toMatchObject([{ name: 'Cy', place: 1 }]);
  expect(await api.storage('GAMES', both[0].body.id)).toEqual({});
  expect(await api.storage('GAMES', ofBo.id)).toEqual({});
});

test('a Discord server’s weekly leaderboard has its own members, by names shown nowhere else', async () => {
  await api.setClock('2031-01-29T12:00Z');
  for (const who of [asDiscord('1', 'dee', '10'), asDiscord('2', 'eve', '20')]) {
    const { id } = (await api.send('POST', '/v1/weekly/rounds', who)).body;
    await api.send('POST', `/v1/matches/${id}/leave`, who);
  }
  const path = '/v1/weekly/leaderboard';
  const ofServer = await api.send('GET', `${path}?server=true`, asDiscord('1', 'dee', '10'));
  expect(ofServer.body).toMatchObject({ total: 1, entries: [{ name: 'dee' }], you: { place: 1 } });
  const everyone = (await api.get(path)).body;
  expect(everyone.total).toBe(2);
  expect(JSON.stringify(everyone)).not.toMatch(/"(dee|eve)"/);
});
