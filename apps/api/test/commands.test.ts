// The program behind `npm start`, with the Worker as it was built.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { joinLocalServer } from '../local/server.ts';
import { spawnServer } from '../testing/process.ts';
import { connect, refusal, type Seat } from './client.ts';
import { ownFolder, PATIENCE } from './use-api.ts';

async function start(folder: string, settings?: Record<string, string>) {
  const server = await spawnServer(folder, settings);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return { ...server, ...(await connect(server.url)) };
}

function isServing(url: string): Promise<boolean> {
  return fetch(`${url}/health`).then(
    ({ ok }) => ok,
    () => false,
  );
}

test('after kill -9 of Node alone nothing serves the folder, and the next start has every move', async () => {
  const folder = await ownFolder();
  const readSecrets = () =>
    Promise.all(
      ['daily', 'bot'].map((name) => readFile(join(folder, `data/${name}-secret`), 'utf8')),
    );
  const first = await start(folder);
  const secrets = await readSecrets();
  const seat = await first.startDaily('golf', await first.newPlayer('Ada'));
  const acknowledged = await first.play(seat, ['draw', 'draw']);
  await first.killNode();
  await expect.poll(() => isServing(first.url), PATIENCE).toBe(false);

  const second = await start(folder, { PORT: new URL(first.url).port });
  expect((await second.move({ ...seat, version: 1 }, 'draw')).body).toEqual(acknowledged);
  expect((await second.get('/v1/players/me', seat.token)).body.name).toBe('Ada');
  expect(secrets.join('')).toMatch(/^([\da-f]{64}\n)(?!\1)[\da-f]{64}\n$/);
  expect(await readSecrets()).toEqual(secrets);
  // The door that tests use is no part of the built Worker.
  expect(refusal(await second.post('/v1/testing', { sql: 'SELECT 1' }))).toBe('404 not-found');
  expect(await second.stop('SIGINT')).toBe(0);
});

test('a bad port, a taken port or a second start on one folder is named in one line', async () => {
  const folder = await ownFolder();
  const running = await start(folder);
  const PORT = new URL(running.url).port;
  await expect(start(folder, { PORT: 'eighty' })).rejects.toThrow(
    /^Exit code 1: PORT is “eighty”.*\n$/,
  );
  await expect(start(folder, { PORT })).rejects.toThrow(`Exit code 1: Port ${PORT} is in use`);
  await expect(start(folder)).rejects.toThrow('in use by another Longrun server');
  expect(await isServing(running.url)).toBe(true);
  // It also stops when only the script that launched it is killed.
  expect(await running.abandon()).toBe(0);
  expect(await isServing(running.url)).toBe(false);
});

test('the bot plays on while npm start comes and is killed, and npm start serves its site', async () => {
  const folder = await ownFolder();
  const data = join(folder, 'data');
  await mkdir(join(folder, 'site'));
  await writeFile(join(folder, 'site/index.html'), '<p>The app');
  const bot = await joinLocalServer({ data });
  onTestFinished(() => bot.close());
  async function post(path: string, json: object, token?: string) {
    const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
    const sent = { method: 'POST', headers, body: JSON.stringify(json) };
    return (await (await bot.fetch(new Request(`http://bot${path}`, sent))).json()) as Seat;
  }
  const seat = await post('/v1/games', { variant: 'golf', deal: 1 });
  async function move(): Promise<void> {
    const { id, version, token } = seat;
    const moves = [version % 2 ? 'undo' : 'draw'];
    seat.version = (await post(`/v1/games/${id}/moves`, { version, moves }, token)).version;
    expect(seat.version).toBe(version + 1);
  }

  let server: Awaited<ReturnType<typeof start>> | undefined;
  const starting = start(folder).then((started) => (server = started));
  while (!server) await Promise.all([move(), Promise.race([starting, sleep(100)])]);
  expect(await (await fetch(server.url)).text()).toBe('<p>The app');
  await move();
  expect((await server.get(`/v1/games/${seat.id}`)).body.version).toBe(seat.version);

  // A bot that comes second uses the running server, and leaves it running.
  const late = await joinLocalServer({ data });
  expect(late.botSecret).toBe(bot.botSecret);
  const document = await (await late.fetch(new Request('http://bot/openapi.json'))).json();
  expect(document).toMatchObject({ servers: [{ url: server.url }] });
  await late.close();
  expect(await isServing(server.url)).toBe(true);

  await server.killNode();
  await move();
});
