import { DECK, formatBoard, fromRecord, newGame, view } from '@longrun/engine';
import { solve } from '@longrun/solver';
import { expect, test } from 'vitest';
import { refusal } from './client.ts';
import { casualGame, download, ME, upload } from './player-calls.ts';
import { useApi } from './use-api.ts';

const api = await useApi();
const layout = '.#...#...#\n#.#.#.#.#.#\n.#.#.#.#.#';
const rules = { layout, faceDown: true, kings: 'dead', scoring: 'strokes' } as const;
const HOUSE = { variant: 'golf', rules } as const;
const QUERY = new URLSearchParams({
  ...{ layout, facedown: 'on' },
  kings: 'dead',
  scoring: 'strokes',
});

test('a deal, its slots and its solution follow house rules in an address', async () => {
  const game = newGame({ ...HOUSE, deal: 3 });
  const board = (await api.get(`/v1/deals/golf/3?${QUERY}`)).body;
  expect(board).toBe(`${formatBoard(game)}\n`);
  const solved = await api.send('POST', `/v1/solve?variant=golf&${QUERY}`, { body: board });
  expect(solved.body).toEqual(solve(game));
  const { body } = await api.get(`/v1/variants/golf?${QUERY}`);
  expect(body).toMatchObject({ house: rules, stock: 37, daily: false, scoring: { cardLeft: -1 } });
  expect(body.slots).toHaveLength(14);
});

test('bad house rules are refused with their cause, wherever they are given', async () => {
  const token = await api.newPlayer();
  const routes = {
    games: {},
    matches: { kind: 'race' },
    solve: { deal: 1 },
    score: { deal: 1, moves: [] },
  };
  for (const [route, more] of Object.entries(routes)) {
    const ask = (given: object, variant = 'golf') =>
      api.post(`/v1/${route}`, { variant, rules: given, ...more }, token);
    const crowded = await ask({ layout: '#.#.#.#.#\n#.##.#.#' });
    expect(crowded.body).toMatchObject({
      code: 'bad-rules',
      detail: expect.stringContaining('row 2'),
      parameters: { row: 2 },
    });
    expect((await ask({ layout: '#.'.repeat(2100) })).body.parameters.reason).toBe(
      'layout-too-long',
    );
    expect(refusal(await ask({ scoring: 'hogue' }))).toBe('400 bad-rules');
    expect(refusal(await ask({ kings: 'dead' }, 'black-hole'))).toBe('400 bad-rules');
  }
  expect(refusal(await api.post('/v1/daily/golf/games', { rules }, token))).toBe(
    '400 invalid-request',
  );
});

test('a new deal keeps the rules, and is winnable under them', async () => {
  const token = await api.newPlayer();
  const { id } = (await api.post('/v1/matches', { kind: 'solo', ...HOUSE }, token)).body;
  const path = `/v1/matches/${id}`;
  const dealt = (await api.post(`${path}/deals`, { version: 0, deal: 'new' }, token)).body;
  expect(dealt).toMatchObject({ rules, view: { rules }, score: { total: -14 } });
  expect((await api.get(`${path}/hint`, token)).body.move).not.toBeNull();
  const { record } = (
    await api.post(`${path}/moves`, { version: dealt.version, moves: ['resign'] }, token)
  ).body;
  expect(solve(fromRecord({ ...record, moves: [] })).verdict).toBe('winnable');
});

test('a race under house rules tells no hidden card, and its rematch keeps them', async () => {
  const [host, rival] = [await api.newPlayer(), await api.newPlayer()];
  const path = `/v1/matches/${(await api.post('/v1/matches', { kind: 'race', ...HOUSE }, host)).body.id}`;
  await api.post(`${path}/join`, undefined, rival);
  await api.post(`${path}/start`, {}, host);
  const [seated, watched] = [(await api.get(path, host)).body, (await api.get(path)).body];
  for (const token of [host, rival])
    await api.post(`${path}/moves`, { version: 0, moves: ['resign'] }, token);
  const { record } = (await api.get(path, host)).body;
  const { tableau, waste } = view(fromRecord({ ...record, moves: [] }));
  const named = (answer: object) =>
    DECK.filter((card) => JSON.stringify(answer).includes(`"${card}"`));
  expect(named(seated)).toEqual(
    DECK.filter((card) => card === waste || tableau.some((slot) => slot.card === card)),
  );
  expect([named(seated).length, named(watched), watched.rules]).toEqual([6, [], rules]);
  expect(JSON.stringify([seated, watched])).not.toContain(String(record.deal));
  expect((await api.post(`${path}/rematch`, undefined, host)).body.rules).toEqual(rules);
});

test('results under house rules are kept apart, whoever refereed them', async () => {
  const token = await api.newPlayer();
  await api.play(await api.start({ ...HOUSE, deal: 1 }, token), ['resign']);
  await api.play(await api.start({ variant: 'golf', deal: 2 }, token), ['resign']);
  const dead = casualGame(
    'dead',
    { variant: 'golf', rules: { kings: 'dead' }, deal: 3 },
    ['resign'],
    Date.now(),
  );
  await upload(api, token, casualGame('own', { ...HOUSE, deal: 4 }, ['resign'], Date.now()), dead);
  await upload(api, token, { ...dead, shareOfPar: 0.5 });
  const { variants } = (await api.get(ME, token)).body.statistics;
  expect(variants).toMatchObject([
    { rules, played: 2, best: { score: -14 }, meanShareOfPar: null },
    { played: 1, best: { score: 0 }, meanShareOfPar: null },
    { rules: { kings: 'dead' }, played: 1, meanShareOfPar: 0.5 },
  ]);
  const { games } = await download(api, token);
  expect(games.map((game) => game.rules)).toEqual([rules, undefined, rules, { kings: 'dead' }]);
});

test('a deck that was seen under one layout is practice under another', async () => {
  const token = await api.newPlayer();
  const isFresh = async (setup: object) =>
    (await api.post('/v1/matches', { kind: 'solo', ...setup }, token)).body.fresh;
  const games = [
    [{ ...HOUSE, deal: 1 }, true],
    [{ variant: 'tripeaks', deal: 1 }, false],
    [{ variant: 'golf-classic', deal: 2 }, true],
    [{ ...HOUSE, deal: 2 }, false],
    [{ variant: 'tripeaks', deal: 3 }, true],
    [{ variant: 'elevator', deal: 3 }, false],
    [{ variant: 'golf', deal: 3 }, true],
  ] as const;
  for (const [setup, fresh] of games) expect([setup, await isFresh(setup)]).toEqual([setup, fresh]);
});
