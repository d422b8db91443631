import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { button, click, sheet, statisticsOf, target, waste, words } from './player.ts';
import { pressUpdate, release, replaceSite, waitForUpdate } from './releases.ts';
import { DIST, startSite } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();

async function install(where) {
  const page = await where.visit('/?variant=tripeaks&deal=1', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

test('the first table takes at most 75 kB of compressed script, and none of the solver', async () => {
  const page = await site.visit('/');
  // Only what the page itself names may load.
  const named = await page
    .locator('script[src], link[rel=modulepreload]')
    .evaluateAll((tags) => tags.map((tag) => tag.src || tag.href));
  const html = readFileSync(join(DIST, 'index.html'), 'utf8');
  const first = named.map((url) => new URL(url).pathname).filter((path) => html.includes(path));
  await page
    .context()
    .route('**/*.js', (route) =>
      first.includes(new URL(route.request().url()).pathname) ? route.continue() : route.abort(),
    );
  await page.goto('/?variant=tripeaks&deal=1');
  await click(page, '3C');
  expect(await waste(page)).toBe('three of clubs');
  const scripts = first.map((path) => readFileSync(join(DIST, path), 'utf8'));
  expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThanOrEqual(
    75_000,
  );
  expect(scripts.join()).not.toMatch(/lostAt|Share of par over time/);
});

test('Chromium finds the app installable, and the service worker leaves the API alone', async () => {
  const page = await install(site);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser profile is a private one, which is no fault of the app.
  expect(
    installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito'),
  ).toEqual([]);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  const isFromWorker = async (path) => (await page.goto(path)).fromServiceWorker();
  expect(await isFromWorker('/?variant=golf&deal=2')).toBe(true);
  for (const path of [
    '/v1/variants',
    '/v1/none',
    '/health',
    '/openapi.json',
    '/discord/interactions',
    '/docs',
  ])
    expect(await isFromWorker(path), path).toBe(false);
});

test('with the server gone, a new deal, a hint, par, the review and statistics all work', async () => {
  const own = await startSite();
  onTestFinished(() => own.browser.close());
  const page = await install(own);
  await own.server.close();
  await page.context().setOffline(true);
  await page.goto('/?variant=golf');
  await button(page, 'Hint').click();
  await page.locator('.pointed').click();
  await click(page, 'resign');
  await sheet(page).getByText('of par').waitFor();
  await button(sheet(page), 'Review').click();
  await page.locator('.summary figure').waitFor();
  await button(page, 'All cards known').click();
  await expect.poll(() => words(page)).toMatch(/gave up|lost the win/);
  expect(await statisticsOf(page)).toMatchObject({ Played: '1' });
  await page.goto('/?daily=golf');
  await page.getByText(/you are offline|cannot be reached/).waitFor();
  expect(own.errors).toEqual([]);
});

test('an update waits until it is asked for, and keeps the game', async () => {
  const own = await startSite();
  onTestFinished(() => own.browser.close());
  const page = await install(own);
  await click(page, '3C');
  await page.evaluate(() => (window.undisturbed = true));
  await release(own);
  await waitForUpdate(page);
  await click(page, '4C');
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);
  await button(page, 'Menu').click();
  await pressUpdate(page, button(sheet(page), 'Update Longrun; your game is kept'));
  await page.locator('body.next').waitFor();
  await target(page, '5C').waitFor();
  expect(await waste(page)).toBe('four of clubs');
});

/** The service worker that 0.1.0 built, over a bare page and stand-ins for the files it stores. */
function writeOldSite() {
  const folder = mkdtempSync(join(tmpdir(), 'longrun-site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const worker = readFileSync(
    new URL('fixtures/service-worker-0.1.0.txt', import.meta.url),
    'utf8',
  );
  for (const path of JSON.parse(/"paths":(\[.*?\])/.exec(worker)[1])) {
    const file = join(folder, path === '/' ? 'index.html' : path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, '<main>0.1.0</main>');
  }
  writeFileSync(join(folder, 'sw.js'), worker);
  return folder;
}

test('a browser with the service worker of 0.1.0 updates, and its old caches go', async () => {
  const own = await startSite({ site: writeOldSite() });
  onTestFinished(() => own.browser.close());
  const page = await own.visit('/', { serviceWorkers: 'allow' });
  await page.evaluate(() => navigator.serviceWorker.register('/sw.js').then(() => null));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const listCaches = () => page.evaluate(() => caches.keys());
  expect(await listCaches()).toEqual([expect.stringMatching(/^longrun-/)]);
  await replaceSite(own.server, DIST);
  await waitForUpdate(page);
  // What the menu of 0.1.0 does.
  await page.evaluate(async () => {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    (await navigator.serviceWorker.ready).waiting.postMessage('take over');
  });
  await target(page, 'draw').waitFor();
  expect(await listCaches()).toEqual([expect.stringMatching(/^workbox-precache/)]);
});
