import { fromRecord, MAX_DEAL, playAll, toRecord } from '@longrun/engine';
import { listMetChallenges, nameChallengeGame } from '@longrun/match';
import { challenge, dailyChallengeNumbers } from '@longrun/solver';
import { expect, test } from 'vitest';
import { refusal } from './client.ts';
import { ME } from './player-calls.ts';
import { useApi } from './use-api.ts';

const api = await useApi({ now: '2031-01-01T14:00Z' });
const numbers = dailyChallengeNumbers('2031-01-01');

const listMet = async (token?: string) =>
  (await api.get('/v1/challenges/daily', token)).body.challenges.map(
    ({ met }: { met: boolean }) => met,
  );

test('a challenge is served by its number or its date', async () => {
  const { game, ...made } = challenge(MAX_DEAL);
  const { body } = await api.get(`/v1/challenges/${MAX_DEAL}`);
  expect(body).toMatchObject({ ...made, met: null });
  expect(fromRecord(body.record)).toEqual(game);
  expect((await api.get('/v1/challenges/daily')).body).toMatchObject({
    date: '2031-01-01',
    challenges: numbers.map((number) => ({ number })),
  });
  for (const path of ['0', '1.5', 'seven', 2 ** 53, 'daily?date=2031-02-30'])
    expect(refusal(await api.get(`/v1/challenges/${path}`))).toBe('400 invalid-request');
});

test('a challenge ends at its goal, is remembered from any client, and counts in no statistics', async () => {
  const token = await api.newPlayer();
  const [easy, medium] = [challenge(numbers[0]!), challenge(numbers[1]!)];
  const started = await api.send('POST', `/v1/challenges/${easy.number}/games`, { token });
  const { id, challenge: begun } = started.body;
  expect(begun).toMatchObject({ goal: easy.goal, progress: { status: 'open', done: 0 } });
  const deal = (version: number, deal: string) =>
    api.post(`/v1/matches/${id}/deals`, { version, deal }, token);
  await api.post(`/v1/games/${id}/moves`, { version: 0, moves: ['draw'] }, token);
  expect(refusal(await deal(1, 'new'))).toMatch('not-offered');
  const { version } = (await deal(1, 'retry')).body;
  expect(await listMet(token)).toEqual([false, false, false]);

  const finish = () => api.post(`/v1/games/${id}/moves`, { version, moves: easy.moves }, token);
  const { body } = await finish();
  expect(body).toMatchObject({ result: {}, challenge: { progress: { status: 'met' } } });
  expect((await finish()).body).toEqual(body);

  const won = playAll(medium.game, medium.moves);
  const record = toRecord(medium.goal.kind === 'stock' ? won : playAll(won, ['resign']));
  const facts = { finishedAt: 1, fresh: false, helped: false, shareOfPar: null };
  const games = [{ id: nameChallengeGame(medium, 'a'), record, ...facts }];
  await api.post(`${ME}/games`, { games }, token);
  expect(await listMet(token)).toEqual([true, true, false]);
  const history = (await api.get(`${ME}/games`, token)).body.games;
  expect(listMetChallenges(history).map(({ number }) => number)).toEqual(numbers.slice(0, 2));
  expect((await api.get(ME, token)).body.statistics.played).toBe(0);

  await api.send('DELETE', ME, { token });
  expect(await api.sql(`SELECT id FROM games WHERE instr(id, 'challenge.')`)).toEqual([]);
});
