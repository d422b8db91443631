import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refusal } from './client.ts';
import { ownApi, ownFolder, PATIENCE, useApi } from './use-api.ts';

const api = await useApi({ rateLimits: true });

test('answers and errors alike carry CORS and security headers, and are not cached', async () => {
  for (const path of ['/health', '/v1/nothing', '/v1/players/me']) {
    expect(Object.fromEntries((await api.get(path)).headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-expose-headers': expect.stringContaining(
        'RateLimit,RateLimit-Policy,Retry-After',
      ),
      'cache-control': 'no-store',
      'content-security-policy': expect.stringContaining("default-src 'none'"),
      'x-content-type-options': 'nosniff',
    });
  }
});

test('a failure is one line of JSON in the log, with the route and not the address', async () => {
  await api.get('/v1/variants');
  await api.get('/v1/games/private-words/review');
  await api.send('PUT', '/v1/games');
  await expect.poll(() => api.log.at(-1), PATIENCE).toContain('wrong-method');
  expect(
    api.log.filter((line) => /variants|review/.test(line)).map((line) => JSON.parse(line)),
  ).toEqual([
    {
      level: 'warn',
      code: 'unknown-game',
      status: 404,
      method: 'GET',
      route: '/v1/games/:id/review',
    },
  ]);
});

test('pages fall back to the web app, but API paths and missing files never do', async () => {
  const site = await ownFolder();
  await mkdir(join(site, 'assets'));
  await writeFile(join(site, 'index.html'), '<p>The app');
  await writeFile(join(site, 'assets/app.js'), '// The script');
  const { url, get } = await ownApi({ site });
  for (const path of ['/', '/daily/golf']) {
    const page = await fetch(url + path);
    expect(await page.text()).toBe('<p>The app');
    expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  }
  expect((await fetch(`${url}/assets/app.js`)).headers.get('Cache-Control')).toContain('immutable');
  for (const path of ['/v1', '/v1/nothing', '/discord/nothing', '/assets/old.js']) {
    const answer = await get(path);
    expect(refusal(answer)).toBe('404 not-found');
    expect(answer.headers.get('Cache-Control')).toBe('no-store');
  }
});
