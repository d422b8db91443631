import { formatBoard, fromRecord, MAX_MOVES, newGame, playAll, view } from '@longrun/engine';
import { resultOf, score } from '@longrun/scoring';
import { bestScore, coachGame, fairReview, hint, solve } from '@longrun/solver';
import { describe, expect, test } from 'vitest';
import { refusal } from './client.ts';
import { PATIENCE, useApi } from './use-api.ts';

const api = await useApi();
const PEAKS = { variant: 'tripeaks', deal: 1 };
const GOLF = { variant: 'golf', deal: 1 };
const DAY_MS = 86_400_000;

describe('starting', () => {
  test('a new game comes with its token and address, and shows no hidden card', async () => {
    const { status, headers, body } = await api.post('/v1/games', PEAKS);
    expect(status).toBe(201);
    expect(headers.get('Location')).toBe(`/v1/games/${body.id}`);
    expect(body).toEqual({
      id: expect.any(String),
      token: expect.stringMatching(/^game_[\da-f]{48}$/),
      version: 0,
      view: view(newGame(PEAKS)),
      score: score(newGame(PEAKS)),
    });
  });

  test('a board starts the same game as its deal, with the options asked for', async () => {
    const options = { jokers: 1, undo: false } as const;
    const board = formatBoard(newGame(GOLF));
    const { body } = await api.post('/v1/games', { variant: 'GOLF', board, ...options });
    expect(body.view).toEqual(view(newGame({ ...GOLF, ...options })));
  });

  test('without a deal, each game is another', async () => {
    const first = await api.post('/v1/games', { variant: 'golf' });
    const second = await api.post('/v1/games', { variant: 'golf' });
    expect(first.body.view.tableau).not.toEqual(second.body.view.tableau);
  });

  test('a winnable game can be won, even in a variant where most deals cannot', async () => {
    for (let count = 0; count < 8; count++) {
      const seat = await api.start({ variant: 'golf-classic', winnable: true });
      const { record } = await api.play(seat, ['resign']);
      expect(solve(fromRecord({ ...record, moves: [] })).verdict).toBe('winnable');
    }
  });
});

describe('moving', () => {
  test('moves in any letter case are scored, and answered with their own events', async () => {
    const seat = await api.start(PEAKS);
    await api.move(seat, '3c');
    const { body } = await api.move(seat, '4C', '5♣', 'DRAW');
    expect(body).toMatchObject({ version: 4, score: { total: 60 }, view: { stock: 22 } });
    expect(body.events[0]).toMatchObject({ type: 'played', card: '4C', run: 2 });
    expect(body.events.at(-1)).toEqual({ type: 'drew', card: body.view.waste });
  });

  test('one illegal move refuses the whole request, and is pointed out', async () => {
    const seat = await api.start(PEAKS);
    const answer = await api.move(seat, '3C', '5C');
    expect(refusal(answer)).toBe('422 does-not-fit');
    expect(answer.body).toMatchObject({ field: 'moves[1]', moveIndex: 1 });
    expect((await api.get(`/v1/games/${seat.id}`)).body.version).toBe(0);
  });

  test('a stale or future version gets the present state and makes no move', async () => {
    const seat = await api.start(GOLF);
    const { view: present } = await api.play(seat, ['draw', 'draw']);
    for (const version of [0, 3]) {
      const answer = await api.move({ ...seat, version }, 'draw');
      expect(refusal(answer)).toBe('409 stale-version');
      expect(answer.body).toMatchObject({ version: 2, view: present });
    }
  });

  test('a repeat of the last request gets its answer again, even after an eviction', async () => {
    const seat = await api.start(PEAKS);
    const first = await api.move(seat, '3C', '4C');
    await api.storage('GAMES', seat.id);
    expect((await api.move({ ...seat, version: 0 }, '3c', '4c')).body).toEqual(first.body);
    expect(refusal(await api.move({ ...seat, version: 1 }, '4C'))).toBe('409 stale-version');
  });

  test('of two different moves at once, one is taken and the other sees it', async () => {
    const seat = await api.start(PEAKS);
    const answers = await Promise.all(['3C', 'draw'].map((move) => api.move({ ...seat }, move)));
    const [taken, told] = answers.toSorted((a, b) => a.status - b.status);
    expect(taken!.status).toBe(200);
    expect(refusal(told!)).toBe('409 stale-version');
    expect(told!.body).toMatchObject({ version: 1, view: taken!.body.view });
  });

  test('of 50 different racing moves, exactly one is made', async () => {
    // In All in a Row any exposed card may go first, and after an undo any may again.
    const setup = { variant: 'all-in-a-row', deal: 1 };
    const cards = view(newGame(setup)).legalMoves;
    const requests = cards.flatMap((first) => cards.map((then) => [first, 'undo', then]));
    const seat = await api.start(setup);
    const answers = await Promise.all(
      requests.slice(0, 50).map((moves) => api.move({ ...seat }, ...moves)),
    );
    const statuses = answers.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, ...Array(49).fill(409)]);
    const { record } = await api.play({ ...seat, version: 3 }, ['resign']);
    expect(record!.moves).toEqual([...requests[statuses.indexOf(200)]!, 'resign']);
  });

  test('50 racing copies of one move draw one card', async () => {
    const seat = await api.start(GOLF);
    const copies = Array.from({ length: 50 }, () => api.move({ ...seat }, 'draw'));
    expect(new Set((await Promise.all(copies)).map(({ status }) => status))).toEqual(
      new Set([200]),
    );
    const { body } = await api.get(`/v1/games/${seat.id}`);
    expect(body).toMatchObject({ version: 1, view: { stock: 15 } });
  });

  test('a won game gives its result and record, and takes no more moves', async () => {
    const seat = await api.start(PEAKS);
    const { moves } = bestScore(newGame(PEAKS));
    const { body } = await api.move(seat, ...moves);
    expect(body.result).toMatchObject({ won: true, score: 1220 });
    expect(fromRecord(body.record)).toEqual(playAll(newGame(PEAKS), moves));
    expect(refusal(await api.move(seat, 'undo'))).toBe('422 game-over');
  });

  test('at 2,000 moves a game is stuck, and can only be resigned', async () => {
    const seat = await api.start(GOLF);
    const hundred = Array.from({ length: 100 }, (_, n) => (n % 2 ? 'undo' : 'draw'));
    while (seat.version < MAX_MOVES) expect((await api.move(seat, ...hundred)).status).toBe(200);
    await api.storage('GAMES', seat.id);
    const { body } = await api.get(`/v1/games/${seat.id}`);
    expect(body).toMatchObject({ version: 2000, view: { status: 'stuck', legalMoves: [] } });
    expect(refusal(await api.move(seat, 'draw'))).toBe('422 move-limit');
    expect((await api.play(seat, ['resign'])).view.status).toBe('lost');
    expect((await api.get(`/v1/games/${seat.id}/review`)).body.steps).toHaveLength(2001);
  });
});

describe('tokens', () => {
  test('anyone with the id may watch, but a missing or wrong token moves nothing', async () => {
    const seat = await api.start(GOLF);
    const missing = await api.move({ ...seat, token: '' }, 'draw');
    expect(refusal(missing)).toBe('401 token-needed');
    expect(missing.headers.get('WWW-Authenticate')).toBe('Bearer');
    for (const token of ['nonsense', (await api.start(GOLF)).token, await api.newPlayer()]) {
      expect(refusal(await api.move({ ...seat, token }, 'draw'))).toBe('403 wrong-token');
    }
    const { body } = await api.get(`/v1/games/${seat.id}`);
    expect(body.version).toBe(0);
    expect(body).not.toHaveProperty('token');
  });

  test('tokens are neither stored nor logged', async () => {
    const player = await api.newPlayer();
    const seats = [await api.start(GOLF), await api.start(GOLF, player)];
    const kept = [await api.sql('SELECT * FROM players'), await api.sql('SELECT * FROM games')];
    for (const seat of seats) {
      await api.move(seat, 'undo');
      await api.get(`/v1/nothing/${seat.token}?token=${seat.token}`, seat.token);
      kept.push([await api.storage('GAMES', seat.id)]);
    }
    await expect
      .poll(() => api.log.filter((line) => /not-found/.test(line)), PATIENCE)
      .toHaveLength(2);
    const text = JSON.stringify([kept, api.log]);
    expect(text).toContain('tokenHash');
    for (const { token } of seats) expect(text).not.toContain(token.split('_')[1]);
  });
});

describe('advice', () => {
  test('a hint is the solver’s for the view, and there is none once the game is over', async () => {
    const seat = await api.start(PEAKS);
    const { move, reason } = hint((await api.play(seat, ['3C'])).view)!;
    expect((await api.get(`/v1/games/${seat.id}/hint`)).body).toEqual({ version: 1, move, reason });
    await api.move(seat, 'resign');
    expect((await api.get(`/v1/games/${seat.id}/hint`)).body.move).toBeNull();
  });

  test('a hint buys jokers for the win, unless its goal is the score', async () => {
    const seat = await api.start({ variant: 'golf', deal: 1 });
    await api.play(seat, Array(16).fill('draw'));
    const ask = (query: string) => api.get(`/v1/games/${seat.id}/hint${query}`);
    for (let { move } = (await ask('?goal=score')).body; move;) {
      await api.move(seat, move);
      ({ move } = (await ask('?goal=score')).body);
    }
    expect((await ask('')).body.move).toBe('joker');
    expect((await ask('?goal=fun')).status).toBe(400);
  });

  test('the review waits for the end, then measures the game against par', async () => {
    const seat = await api.start({ ...GOLF, jokers: 0 });
    expect(refusal(await api.get(`/v1/games/${seat.id}/review`))).toBe('409 game-not-over');
    await api.move(seat, 'draw', '7S', 'resign');
    const { body } = await api.get(`/v1/games/${seat.id}/review`);
    const par = bestScore(newGame({ ...GOLF, jokers: 0 }));
    expect(body).toMatchObject({ par, shareOfPar: 20 / par.score });
    expect(body.steps).toMatchObject([{ move: 'draw' }, { move: '7S' }, { move: 'resign' }]);
    const game = playAll(newGame({ ...GOLF, jokers: 0 }), ['draw', '7S', 'resign']);
    expect([body.fair, body.coach]).toEqual([fairReview(game), resultOf(coachGame(game))]);
  });
});

test('a game that is unfinished or nobody’s is erased 30 days after its last move', async () => {
  const start = Date.now();
  const player = await api.newPlayer();
  const idle = await api.start(GOLF, player);
  const [active, nobodys] = [await api.start(GOLF), await api.start(GOLF)];
  const finished = await api.start(PEAKS, player);
  for (const seat of [nobodys, finished]) await api.move(seat, 'resign');
  await api.setClock(start + 29 * DAY_MS);
  expect((await api.get(`/v1/games/${idle.id}`)).status).toBe(200);
  await api.move(active, 'draw');

  await api.setClock(start + 31 * DAY_MS);
  expect(refusal(await api.get(`/v1/games/${idle.id}`))).toBe('404 unknown-game');
  await expect.poll(() => api.storage('GAMES', idle.id), PATIENCE).toEqual({});
  expect(await api.sql('SELECT * FROM games WHERE id = ?', idle.id)).toEqual([]);
  await expect.poll(() => api.storage('GAMES', nobodys.id), PATIENCE).toEqual({});
  expect((await api.get(`/v1/games/${active.id}`)).status).toBe(200);

  await api.setClock(start + 60 * DAY_MS);
  await expect.poll(() => api.storage('GAMES', active.id), PATIENCE).toEqual({});
  expect((await api.get(`/v1/games/${finished.id}`)).status).toBe(200);
});
