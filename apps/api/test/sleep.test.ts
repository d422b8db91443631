import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { ownApi } from './use-api.ts';

/** workerd lets an object sleep after ten idle seconds, by a clock that a test cannot set. */
const IDLE_SECONDS = 12;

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

  // A busy machine may be late in putting it to sleep, and then gets another spell.
  for (let version = 0; version < 4 && (await api.countWakings(id)) === 1; version++) {
    for (let second = 0; second < IDLE_SECONDS; second++) {
      socket.send('ping');
      expect(await hear()).toBe('pong');
      await setTimeout(1000);
    }
    const heard = hear();
    await api.post(`${path}/moves`, { version, moves: ['draw'] }, token);
    expect(JSON.parse(await heard).seats[0].moves).toBe(version + 1);
  }
  expect(await api.countWakings(id)).toBe(2);
}, 120_000);
