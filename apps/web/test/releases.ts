// A newer build of the site, in the place of the one that a browser has stored.
import { startTestServer } from '@longrun/api/testing';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { DIST } from './site.ts';

/** Serves a changed copy of the build from the same address. */
export async function release({ server }, change?: (folder: string) => void) {
  const folder = mkdtempSync(join(tmpdir(), 'longrun-site-'));
  cpSync(DIST, folder, { recursive: true });
  const rewrite = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  rewrite('index.html', '<body>', '<body class="next">');
  rewrite('sw.js', /(?<="?url"?:"index.html","?revision"?:")\w+/, 'next');
  change?.(folder);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return replaceSite(server, folder);
}

export async function replaceSite(server, folder) {
  await server.close();
  const next = await startTestServer({ site: folder, port: Number(new URL(server.url).port) });
  onTestFinished(() => next.close());
  return next;
}

export async function waitForUpdate(page) {
  const isWaiting = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update().catch(() => null);
      return registration.waiting !== null;
    });
  await expect.poll(isWaiting, { interval: 500 }).toBe(true);
}

/**
 * Chromium puts an update off if the page loads a file at the moment that it is asked for. The page
 * loads its later parts just as the button appears, and only a test is quick enough to meet them.
 */
export async function pressUpdate(page, update) {
  await update.waitFor();
  await page.waitForFunction(() =>
    performance
      .getEntriesByType('resource')
      .every(({ responseEnd }) => performance.now() - responseEnd > 1000),
  );
  await update.click();
}
