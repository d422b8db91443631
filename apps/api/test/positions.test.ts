import { newGame, parsePosition, playAll, VARIANTS, view, viewPosition } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { advice, solve } from '@longrun/solver';
import { expect, test } from 'vitest';
import { refusal } from './client.ts';
import { useApi } from './use-api.ts';

const api = await useApi();
const PEAKS = { variant: 'tripeaks', deal: 1 };

const BOARD = `Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
`;

/** Tri Peaks deal 43, as users of other solvers write it. */
const UNLABELLED = `
         6S 8S 4S
      TC QD 7S JH KC 7C
   3D 2D KS AH 3S 5H 7D 3H 3C
9C JD AS 5S JC 7H 6D 9H 2H 5D
6H
8H 8D JS TH KH 2C 9D QS AC QC 8C 4H 4C TD 4D QH KD 2S 6C AD TS 5C 9S
`;

function solveText(query: string, body: string | Uint8Array) {
  return api.send('POST', `/v1/solve?${query}`, { body });
}

test('the variants come with their layout, scoring and whether they have a daily', async () => {
  const { variants } = (await api.get('/v1/variants')).body;
  expect(variants).toMatchObject(VARIANTS);
  expect(variants[2]).toMatchObject({ id: 'golf', daily: true, scoring: { card: 20, win: 3000 } });
  expect(variants[1]).toMatchObject({ id: 'tripeaks-open', daily: false });
});

test('a deal is board text that may be cached for good, and a bad number is not', async () => {
  const { body, headers } = await api.get('/v1/deals/Golf-Classic/1');
  expect(body).toBe(BOARD);
  expect(headers.get('Cache-Control')).toBe('public, max-age=31536000, immutable');
  expect((await api.get('/v1/deals/golf/9007199254740991')).status).toBe(200);
  for (const number of ['0', '1.5', '9007199254740992', 'one']) {
    const answer = await api.get(`/v1/deals/golf/${number}`);
    expect(refusal(answer)).toBe('400 bad-deal');
    expect(answer.headers.get('Cache-Control')).toBe('no-store');
  }
});

test('the solver goes on from the given moves, with a line that wins', async () => {
  const { body } = await api.post('/v1/solve', { ...PEAKS, moves: ['3c'] });
  expect(body.verdict).toBe('winnable');
  expect(view(playAll(newGame(PEAKS), ['3C', ...body.moves])).status).toBe('won');
});

test('jokers count towards a win only when asked', async () => {
  const deal = [1, 2, 3, 4, 5, 6, 7, 8, 9].find(
    (deal) => solve(newGame({ variant: 'golf-classic', deal })).verdict === 'unwinnable',
  );
  const question = { variant: 'golf-classic', deal, jokers: 'unlimited' };
  expect((await api.post('/v1/solve', question)).body.verdict).toBe('unwinnable');
  const { body } = await api.post('/v1/solve', { ...question, useJokers: true });
  expect(body).toMatchObject({ verdict: 'winnable', moves: expect.arrayContaining(['joker']) });
});

test('par on Tri Peaks deal 1 is 1220, and its line wins', async () => {
  const par = (await api.post('/v1/solve', { ...PEAKS, goal: 'score' })).body;
  expect(par).toMatchObject({ score: 1220, won: true, exact: true });
  const { body } = await api.post('/v1/score', { ...PEAKS, moves: par.moves });
  expect(body).toMatchObject({ view: { status: 'won' }, score: { total: 1220 } });
});

test('a board as people type or save it gets the same answer as its deal', async () => {
  const question = { variant: 'golf-classic', deal: 1, goal: 'score', jokers: 1 };
  const { body: expected } = await api.post('/v1/solve', question);
  const typed = BOARD.toLowerCase().replaceAll('ts', '10♠').replaceAll('h ', 'h, ');
  const utf16 = Buffer.from(`\ufeff${BOARD.replaceAll('\n', '\r\n')}`, 'utf16le');
  for (const board of [BOARD, typed, utf16]) {
    const { body } = await solveText('variant=GOLF-classic&goal=score&jokers=1', board);
    expect(body).toEqual(expected);
  }
  const unseen = await solveText('variant=golf-classic', BOARD.replace('8H', '??'));
  expect(refusal(unseen)).toBe('400 bad-board');
  expect(unseen.body.detail).toMatch(/every card/i);
});

test('board text without a variant, or JSON with one, is told how to ask', async () => {
  expect((await solveText('', BOARD)).body.detail).toContain('?variant=');
  expect((await solveText('variant=golf', '{"deal":1}')).body.detail).toContain('not JSON');
});

test('scoring replays the moves, undos and jokers included, and stores nothing', async () => {
  const moves = ['draw', '7S', 'undo', 'joker'] as const;
  const game = playAll(newGame({ variant: 'golf', deal: 1 }), moves);
  const { body } = await api.post('/v1/score', { variant: 'golf', deal: 1, moves });
  expect(body).toEqual({ view: view(game), score: score(game) });
  expect(body.score.total).toBe(-1400);
});

test('a Tri Peaks board without labels is solved, as text or in JSON, and can be played', async () => {
  const expected = (await api.post('/v1/solve', { variant: 'tripeaks', deal: 43 })).body;
  const cards = UNLABELLED.trim().split(/\s+/);
  for (const board of [UNLABELLED, cards.join(','), cards.join('')]) {
    expect((await solveText('variant=tripeaks', board)).body).toEqual(expected);
    expect((await api.post('/v1/solve', { variant: 'tripeaks', board })).body).toEqual(expected);
  }
  const ranks = cards.map(([rank]) => rank).join(' ');
  expect((await solveText('variant=tripeaks', ranks)).body.verdict).toBe(expected.verdict);
  const started = await api.post('/v1/games', { variant: 'tripeaks', board: UNLABELLED });
  expect(started.body.view.waste).toBe('6H');
});

test('a board of another variant is refused with the variants that it fits, in words and as data', async () => {
  const { body } = await solveText('variant=tripeaks', BOARD);
  expect(body).toMatchObject({
    code: 'bad-board',
    detail: expect.stringContaining('Golf'),
    parameters: { reason: 'other-variant', fits: expect.arrayContaining(['golf-classic']) },
  });
});

const UNSEEN = `Talon: 21
Foundations: 8C
?? ?? ??
?? ?? ?? ?? ?? ??
?? ?? 7D ?? ?? ?? ?? ?? ??
KH TS -- -- 9D 2C 4S 7S AH QD`;

/** Only 7, 8, a draw and then 6 clears the table. */
const ENDGAME = `Stock: 5 K
Waste: 8
6 -- 8
7 -- -- -- -- --
${'-- '.repeat(9)}
${'-- '.repeat(10)}`;

test('a position with unseen cards gets the coach’s advice, as JSON or as text', async () => {
  const expected = advice(viewPosition(parsePosition('tripeaks', UNSEEN)));
  expect(expected.moves.map(({ move }) => move).sort()).toEqual(['7D', '7S', '9D', 'draw']);
  for (const field of ['position', 'board']) {
    const { body } = await api.post('/v1/advice', { variant: 'Tri Peaks', [field]: UNSEEN });
    expect(body).toEqual(expected);
  }
  const typed = { body: UNSEEN.toLowerCase().replaceAll('\n', '\r\n') };
  const { body } = await api.send('POST', '/v1/advice?variant=tripeaks&places=true', typed);
  expect(body).toMatchObject(expected);
  const placeOf = (move) => body.places[body.moves.findIndex((each) => each.move === move)];
  expect(placeOf('7D')).toEqual({ slot: 11, row: 3, place: 3, name: 'row 3, place 3' });
  expect(placeOf('draw')).toBeNull();
});

test('a position that cannot be, or cannot be solved, is told why', async () => {
  const impossible = { variant: 'tripeaks', position: UNSEEN.replace('7D', '??') };
  expect((await api.post('/v1/advice', impossible)).body).toMatchObject({
    code: 'bad-board',
    parameters: { reason: 'position-exposed-unseen', line: 5, place: 3 },
  });
  expect((await solveText('variant=tripeaks', UNSEEN)).body.detail).toContain('/v1/advice');
  expect((await api.post('/v1/advice', { variant: 'golf' })).body.field).toBe('position');
  const both = await api.post('/v1/solve', { ...PEAKS, goal: 'score', shortest: true });
  expect(both.body.field).toBe('shortest');
  const slip = await solveText('variant=golf-classic', BOARD.replace('8H ', ''));
  expect(slip.body.detail).toContain('Missing: 8H');
});

test('a known position gets its shortest win, and its best score under any scoring', async () => {
  const { body } = await solveText('variant=tripeaks&shortest=true&places=true', ENDGAME);
  expect(body).toMatchObject({
    verdict: 'winnable',
    exact: true,
    moves: ['7C', '8C', 'draw', '6C'],
  });
  expect(body.places.map((place) => place?.name)).toEqual([
    'row 2, place 1',
    'row 1, place 3',
    undefined,
    'row 1, place 1',
  ]);
  // One peak has gone already, so the two that are left pay 1,000 and 5,000.
  const totals = { peaks: 40, arcade: 100 + 300 + 1000 + 100 + 5000, strokes: 1, hogue: 44 };
  for (const [scoring, score] of Object.entries(totals)) {
    const question = { variant: 'tripeaks', rules: { scoring }, position: ENDGAME };
    const best = (await api.post('/v1/solve', { ...question, goal: 'score' })).body;
    expect(best, scoring).toMatchObject({ score, won: true, exact: true });
    const played = await api.post('/v1/score', { ...question, moves: best.moves });
    expect(played.body.score.total).toBe(score);
  }
  const known = await api.post('/v1/advice', { variant: 'tripeaks', position: ENDGAME });
  expect(known.body.moves).toEqual([
    { move: '7C', chance: 1 },
    { move: 'draw', chance: 0 },
  ]);
});
