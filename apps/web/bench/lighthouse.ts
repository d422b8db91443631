// Lighthouse's default profile: a mid-range phone on slow 4G, with nothing cached.
import { startTestServer } from '@longrun/api/testing';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { setTimeout } from 'node:timers/promises';
import { findOrInstallBrowser } from '../../../scripts/browser.js';
import { BROWSER_FLAGS, DIST } from '../test/site.ts';
import { percentile } from './percentile.ts';
import type { BenchOptions } from './taps.ts';

const RUNS = 5;
const QUICK_RUNS = 3;
const SETTLE_MS = 5000;
const CATEGORIES = ['performance', 'accessibility', 'best-practices'];
const TIMES = ['first-contentful-paint', 'largest-contentful-paint', 'total-blocking-time'];

async function audit(url: string, port: number): Promise<Record<string, number>> {
  const flags = {
    port,
    hostname: '127.0.0.1',
    onlyCategories: CATEGORIES,
    clearStorageTypes: ['all'],
  };
  const { lhr } = (await lighthouse(url, flags))!;
  if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
  return Object.fromEntries([
    ...CATEGORIES.map((name) => [name, lhr.categories[name]!.score! * 100]),
    ...TIMES.map((name) => [`${name}, ms`, lhr.audits[name]!.numericValue]),
  ]);
}

export async function lighthouseScores({ quick, baseline }: BenchOptions): Promise<object> {
  const server = await startTestServer({ site: DIST });
  const other = baseline ? await startTestServer({ site: baseline }) : null;
  const pages = {
    'first visit': `${server.url}/`,
    ...(!quick && { 'a Golf link': `${server.url}/?variant=golf&deal=1` }),
    ...(other && { 'the baseline build': `${other.url}/` }),
  };
  const count = quick ? QUICK_RUNS : RUNS;
  // Launched as Lighthouse's own command does: Playwright would attach to the page and slow it.
  const browser = await launch({
    chromePath: findOrInstallBrowser(),
    chromeFlags: [...BROWSER_FLAGS, '--headless=new', '--no-sandbox'],
  });
  const table: Record<string, Record<string, string>> = {};
  try {
    // A browser that is still starting would take the processor from the page.
    await setTimeout(SETTLE_MS);
    for (const [page, url] of Object.entries(pages)) {
      const runs = [];
      while (runs.length < count) runs.push(await audit(url, browser.port));
      for (const name of Object.keys(runs[0]!)) {
        const values = runs.map((run) => run[name]!);
        const [least, median, most] = [1 / count, 0.5, 1].map((share) => percentile(values, share));
        (table[name] ??= {})[page] = `${median} (${least} to ${most})`;
      }
    }
  } finally {
    browser.kill();
    await Promise.all([server.close(), other?.close()]);
  }
  return table;
}
