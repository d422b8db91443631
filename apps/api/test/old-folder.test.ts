// The fixture is the data folder of a running 0.1.0 server that was killed. It holds the files as
// Miniflare laid them out, so this also fails if an update of Miniflare looks for them elsewhere.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../local/bundle.ts';
import written from './fixtures/folder-1.json' with { type: 'json' };
import { ownApi, ownFolder } from './use-api.ts';

test('a data folder of 0.1.0 opens with its player, and its games in hand go on', async () => {
  const data = await ownFolder();
  const archive = packagePath('test/fixtures/folder-1.tar.gz');
  await promisify(execFile)('tar', ['-xzf', archive, '-C', data]);
  const api = await ownApi({ data, now: written.writtenAt });

  expect((await api.get('/v1/players/me', written.token)).body.name).toBe('Ada');
  for (const { id, token, version, waste, score } of written.games) {
    const { body } = await api.get(`/v1/games/${id}`, token);
    expect(body).toMatchObject({ version, view: { waste }, score: { total: score } });
    expect((await api.move({ id, token, version }, 'draw')).status).toBe(200);
  }
  expect((await api.startDaily('golf', written.token)).id).toBe(written.games.at(-1)?.id);
});
