import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { findOrInstallBrowser } from '../../../scripts/browser.js';
import { useApi } from './use-api.ts';

const api = await useApi();
const browser = await chromium.launch({
  executablePath: findOrInstallBrowser(),
  args: ['--disable-background-networking', '--disable-component-update'],
});
afterAll(() => browser.close());

/** Opens a route on /docs, fills it in, presses Execute, and returns the answer that is shown. */
async function send(page: Page, operation: string, body?: object, id?: string) {
  const route = page.locator(`.opblock[id$="-${operation}"]`);
  await route.locator('.opblock-summary-control').click();
  if (id) await route.getByPlaceholder('id').fill(id);
  if (body) await route.locator('textarea').fill(JSON.stringify(body));
  await route.getByRole('button', { name: 'Execute' }).click();
  return JSON.parse(await route.locator('.live-responses-table .highlight-code pre').innerText());
}

test('/docs plays a game on a 320 px screen, from our own files and with no error', async () => {
  const page = await browser.newPage({ viewport: { width: 320, height: 640 } });
  const faults: string[] = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url().startsWith(api.url) || faults.push(request.url()));
  const response = await page.goto(`${api.url}/docs`);
  expect(response?.headers()['content-security-policy']).toContain("default-src 'self'");

  const { id } = await send(page, 'createGame');
  expect((await send(page, 'makeMoves', undefined, id)).view.waste).toBe('8H');
  // The player's token takes the place of the game's, and a name stays text.
  await send(page, 'createPlayer', { name: '<img src=x>' });
  expect((await send(page, 'getPlayer')).name).toBe('<img src=x>');
  expect(await page.locator('img').count()).toBe(0);

  const routes = Object.values(api.contract.document.paths).flatMap(Object.keys);
  expect(await page.locator('.opblock').count()).toBe(routes.length);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  expect(faults).toEqual([]);
});

test('a page on another origin can read why its request failed', async () => {
  const elsewhere = createServer((_, response) => response.end('Another site'));
  await new Promise<void>((listening) => elsewhere.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void elsewhere.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}`);

  const { id, token } = await api.start({ variant: 'black-hole', deal: 1 });
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const post = (game: string, body: string) =>
    page.evaluate(async ({ url, ...request }) => (await fetch(url, request)).json(), {
      url: `${api.url}/v1/games/${game}/moves`,
      method: 'POST',
      headers,
      body,
    });
  const draw = '{"version":0,"moves":["draw"]}';
  expect(await post(id, '{')).toMatchObject({ status: 400, code: 'malformed-json' });
  expect(await post('nothing', draw)).toMatchObject({ status: 404, code: 'unknown-game' });
  expect(await post(id, draw)).toMatchObject({ status: 422, code: 'stock-empty' });
});
