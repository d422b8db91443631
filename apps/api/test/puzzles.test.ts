import { fromRecord, legalMoves, MAX_DEAL, view } from '@longrun/engine';
import { ratePuzzles, type PuzzleAttempt } from '@longrun/match';
import { dailyPuzzleNumber, puzzle } from '@longrun/solver';
import { expect, test } from 'vitest';
import { refusal } from './client.ts';
import { link, ME } from './player-calls.ts';
import { useApi } from './use-api.ts';

const api = await useApi({ now: '2031-01-01T14:00Z' });
const LOG = `${ME}/puzzles`;

const tryPuzzle = (number: number, moves: string[], token?: string) =>
  api.post(`/v1/puzzles/${number}/tries`, { moves }, token);
const readRating = async (token: string) => (await api.get(`${ME}/rating`, token)).body;

function attempt(puzzle: number, at: number, solved: boolean): PuzzleAttempt {
  return { puzzle, at, solved, difficulty: 1000, streak: 0 };
}

test('a puzzle is served by its number or its date, with its stock and without its solution', async () => {
  const daily = (await api.get('/v1/puzzles/daily')).body;
  expect(daily).toMatchObject({ date: '2031-01-01', number: dailyPuzzleNumber('2031-01-01') });
  const { game, difficulty } = puzzle(MAX_DEAL);
  const { record, ...rest } = (await api.get(`/v1/puzzles/${MAX_DEAL}`)).body;
  expect(rest).toEqual({ number: MAX_DEAL, difficulty, view: view(game), stock: game.stock });
  expect(fromRecord(record)).toEqual(game);
  for (const path of ['0', '1.5', '1e3', 'seven', 2 ** 53, 'daily?date=2031-02-30'])
    expect(refusal(await api.get(`/v1/puzzles/${path}`))).toBe('400 invalid-request');
});

test('a player’s first try that ends is rated, and no later one', async () => {
  const token = await api.newPlayer();
  const { game, solution } = puzzle(3);
  const wrong = legalMoves(game).find((move) => move !== solution[0])!;
  expect(refusal(await tryPuzzle(3, ['joker'], token))).toBe('422 no-joker');
  const begun = await tryPuzzle(3, [solution[0]!.toLowerCase()], token);
  expect(begun.body).toMatchObject({ status: 'open', kept: 1, solution: null });
  expect((await readRating(token)).tried).toBe(0);

  const missed = (await tryPuzzle(3, [wrong], token)).body;
  expect(missed).toMatchObject({ status: 'missed', solution, refutation: { move: wrong } });
  expect(missed.you.rating).toBe(900 + missed.you.firstTry.change);
  expect(missed.you.rating).toBeLessThan(900);
  const solved = (await tryPuzzle(3, solution, token)).body;
  expect(solved).toMatchObject({ status: 'solved', you: missed.you });

  await tryPuzzle(1, puzzle(1).solution, token);
  expect((await tryPuzzle(2, ['resign'], token)).body.status).toBe('missed');
  expect(await readRating(token)).toMatchObject({ tried: 3, solved: 1 });
  expect((await tryPuzzle(3, solution)).body).toMatchObject({ status: 'solved', you: null });
});

test('merged players keep the earlier try at each puzzle, and erasing takes them all', async () => {
  const [ada, bea] = [await api.newPlayer(), await api.newPlayer()];
  const first = [attempt(1, 10, false), attempt(2, 50, true), attempt(MAX_DEAL, 70, true)];
  const second = [attempt(1, 20, true), attempt(2, 40, false), attempt(4, 60, true)];
  await api.post(LOG, { attempts: second }, bea);
  await api.post(LOG, { attempts: first }, ada);
  const { cursor } = (await api.get(LOG, ada)).body;
  await api.post(LOG, { attempts: [...first, attempt(1, 11, true)] }, ada);
  expect((await api.get(`${LOG}?after=${cursor}`, ada)).body.attempts).toEqual([]);

  await link(api, { token: ada }, { token: bea });
  expect((await api.get(`${LOG}?after=${cursor}`, ada)).body.attempts).toEqual(second.slice(1));
  expect(await readRating(ada)).toEqual(ratePuzzles([...first, ...second]));
  await api.send('DELETE', ME, { token: ada });
  expect(await api.sql('SELECT * FROM puzzle_attempts WHERE at < 100')).toEqual([]);
});

test('a long log comes in pages, and no try is dated in the future', async () => {
  const token = await api.newPlayer();
  const attempts = Array.from({ length: 501 }, (_, n) => attempt(MAX_DEAL - n, 4e12, true));
  expect(refusal(await api.post(LOG, { attempts }, token))).toBe('400 invalid-request');
  await api.post(LOG, { attempts: attempts.slice(1) }, token);
  await api.post(LOG, { attempts: attempts.slice(0, 1) }, token);
  const page = (await api.get(LOG, token)).body;
  const rest = (await api.get(`${LOG}?after=${page.cursor}`, token)).body;
  expect([page.attempts.length, page.more, rest.more]).toEqual([500, true, false]);
  expect(rest.attempts).toMatchObject([{ puzzle: MAX_DEAL }]);
  expect(rest.attempts[0].at).toBeLessThan(Date.parse('2031-01-02'));
});
