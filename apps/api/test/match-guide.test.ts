import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../local/bundle.ts';
import { ownApi, ownFolder, PATIENCE } from './use-api.ts';

test('the script in the manual joins a race by its code and plays it out', async () => {
  const api = await ownApi({ rateLimits: true });
  const page = await readFile(packagePath('../../docs/api.md'), 'utf8');
  const file = join(await ownFolder(), 'racer.mjs');
  const [, script] = /`node racer\.mjs[^]*?```js\n([^]*?)```/.exec(page)!;
  await writeFile(file, script!.replace('http://127.0.0.1:8787', api.url));
  const token = await api.newPlayer('Ada');
  const { id } = (await api.post('/v1/matches', { kind: 'race' }, token)).body;
  const path = `/v1/matches/${id}`;

  const running = promisify(execFile)(process.execPath, [file, id.toLowerCase()]);
  await expect.poll(async () => (await api.get(path)).body.seats, PATIENCE).toHaveLength(2);
  await api.post(`${path}/start`, {}, token);
  await api.post(`${path}/moves`, { version: 0, moves: ['resign'] }, token);
  expect((await running).stdout).toMatch(/^2 Ada 0\n1 Robot \d+\n$/);
});
