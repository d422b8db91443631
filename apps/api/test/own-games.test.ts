import { fromRecord, newGame, play, toRecord, type VariantId } from '@longrun/engine';
import { difficulty, solve, winnableDeal } from '@longrun/solver';
import { expect, test } from 'vitest';
import { refusal } from './client.ts';
import { useApi } from './use-api.ts';

const api = await useApi();

test('each reviewed win has its share in the statistics, whoever asks for the review and by which route', async () => {
  const token = await api.newPlayer();
  const variants: VariantId[] = ['tripeaks', 'golf', 'golf-tripeaks', 'golf-relaxed', 'tripeaks'];
  const shares: number[] = [];
  for (const [index, variant] of variants.entries()) {
    const deal = winnableDeal(variant, { from: 100 * index + 1 });
    const seat = await api.start({ variant, deal }, token);
    await api.move(seat, ...solve(newGame({ variant, deal })).moves);
    // The totals are kept in one row, which a share that comes later must amend.
    if (index % 2) await api.get('/v1/players/me', token);
    const route = index === 3 ? 'matches' : 'games';
    shares.push(
      (await api.get(`/v1/${route}/${seat.id}/review`, index % 2 ? token : undefined)).body
        .shareOfPar,
    );
  }
  expect(shares.filter((share) => !(share > 0))).toEqual([]);
  const { statistics } = (await api.get('/v1/players/me', token)).body;
  const means = [(shares[0]! + shares[4]!) / 2, ...shares.slice(1, 4)];
  expect(statistics.variants).toMatchObject(
    means.map((mean) => ({ meanShareOfPar: expect.closeTo(mean) })),
  );
});

test('a player’s games are listed newest first, in pages, from every client and with no secret deal', async () => {
  const token = await api.newPlayer();
  const record = toRecord(play(newGame({ variant: 'golf', deal: 9 }), 'resign'));
  const casual = {
    id: 'a b/&#',
    record,
    finishedAt: 1000,
    fresh: true,
    helped: false,
    shareOfPar: null,
  };
  await api.post('/v1/players/me/games', { games: [casual] }, token);
  const solo = await api.start({ variant: 'golf', deal: 1, rules: { kings: 'dead' } }, token);
  await api.move(solo, 'resign');
  // The first of these two deals is left untouched, and so is no game.
  for (const version of [1, 2])
    await api.post(`/v1/matches/${solo.id}/deals`, { version, deal: 'new' }, token);
  await api.move(await api.startDaily('golf', token), 'resign');
  for (const kind of ['table', 'race', 'round']) await api.post('/v1/matches', { kind }, token);
  await api.start({ variant: 'golf' }, await api.newPlayer());

  const games = [];
  for (let after = ''; ;) {
    const { body } = await api.get(`/v1/games?limit=2${after}`, token);
    games.push(...body.games);
    if (!body.next) break;
    after = `&after=${body.next}`;
  }
  const open = { result: null, record: null, finishedAt: null };
  expect(games).toMatchObject([
    ...['round', 'race', 'table'].map((kind) => ({ kind, ...open })),
    { kind: 'daily', result: { won: false }, record: null },
    { kind: 'solo', matchId: solo.id, ...open },
    { id: solo.id, rules: { kings: 'dead' }, record: { deal: 1, moves: ['resign'] } },
    { kind: 'casual', id: casual.id, matchId: null, record },
  ]);
  const list = async (status: string) =>
    (await api.get(`/v1/games?status=${status}`, token)).body.games;
  expect(await list('finished')).toEqual(games.filter(({ result }) => result));
  expect(await list('unfinished')).toEqual(games.filter(({ result }) => !result));
  expect((await api.get('/v1/games')).status).toBe(401);
  expect(refusal(await api.get('/v1/games?after=x', token))).toBe('400 invalid-request');
});

test.for(['easy', 'medium', 'hard'])(
  'a game can be asked to be %s, and its deal is then rated so',
  async (wanted) => {
    const seat = await api.start({ variant: 'golf-relaxed', difficulty: wanted });
    const { record } = (await api.move(seat, 'resign')).body;
    expect(difficulty(fromRecord(record))).toBe(wanted);
    expect((await api.get(`/v1/deals/golf-relaxed/${record.deal}/difficulty`)).body).toEqual({
      difficulty: wanted,
    });
  },
);

test('a difficulty goes with no chosen deal, and a deal that cannot be won has none', async () => {
  for (const other of [{ deal: 1 }, { winnable: false }, { difficulty: 'brutal' }]) {
    const { status, body } = await api.post('/v1/games', {
      variant: 'golf',
      difficulty: 'easy',
      ...other,
    });
    expect([status, body.field]).toEqual([400, 'difficulty']);
  }
  let deal = 1;
  while (solve(newGame({ variant: 'golf-classic', deal })).verdict !== 'unwinnable') deal++;
  expect((await api.get(`/v1/deals/golf-classic/${deal}/difficulty`)).body).toEqual({
    difficulty: null,
  });
});
