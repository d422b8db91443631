import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { ownApi } from './use-api.ts';

test('a race sleeps while its socket only pings, and wakes to tell it of a move', async () => {
  const api = await ownApi();
  const token = await api.newPlayer('Ada');
  const { id } = (await api.post('/v1/matches', { kind: 'race', pace: 'leisure' }, token)).body;
  const path = `/v1/matches/${id}`;
  await api.post(`${path}/start`, {}, token);
  const socket = new WebSocket(`${api.url.replace('http', 'ws')}${path}/live`);
  onTestFinished(() => socket.close());
  const hear = async () => (await once(socket, 'message'))[0].data;
  await hear();

  await api.putToSleep(id);
  socket.send('ping');
  expect(await hear()).toBe('pong');
  expect(await api.countWakings(id)).toBe(1);

  const heard = hear();
  await api.post(`${path}/moves`, { version: 0, moves: ['draw'] }, token);
  expect(JSON.parse(await heard).seats[0].moves).toBe(1);
  expect(await api.countWakings(id)).toBe(2);
});
