// The start and each tap of whole games on a slowed phone, with no history and with a long one.
import type { Game } from '@longrun/engine';
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { historyFile, perfect } from '../test/games.ts';
import { fromMenu, sheet, statisticsOf, target } from '../test/player.ts';
import { SIZES, startSite, type Site } from '../test/site.ts';
import { percentile } from './percentile.ts';

const SLOWDOWN = 4;
const STORED_GAMES = 10_000;
const TAP_GAP_MS = 230;
const SETTLE_MS = 2000;
const BARE_PAGE =
  '<meta name="viewport" content="width=device-width"><button data-move="count" onclick="this.textContent++">0</button>';
const STARTS = 21;
const QUICK_STARTS = 3;
const GAMES = [perfect({ variant: 'tripeaks', deal: 1 }), perfect({ variant: 'golf', deal: 1 })];
/** Chromium reports no interaction shorter than this, so the rest are counted as this long. */
const SHORTEST_MS = 16;

/** Event Timing runs from the touch to the frame on screen, as Interaction to Next Paint does. */
function observe(): void {
  window.taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries())
      if (interactionId)
        window.taps.set(interactionId, Math.max(duration, window.taps.get(interactionId) ?? 0));
  }).observe({ type: 'event', durationThreshold: 16 });
  window.dealt = new Promise((done) => {
    const look = () =>
      document.querySelector('.tableau[aria-busy=false]')
        ? setTimeout(() => done(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
}

async function phoneWith(site: Site, stored: number): Promise<Page> {
  const page = await site.visit('/', {
    ...SIZES.phone,
    deviceScaleFactor: 2,
    reducedMotion: 'no-preference',
    // Release 0.1.0 has its own name for a finished tutorial.
    settings: { coached: true },
    before: observe,
  });
  if (stored > 0) {
    await fromMenu(page, 'Statistics');
    await sheet(page).locator('input[type=file]').setInputFiles(historyFile(stored));
    await sheet(page).getByText('Added').waitFor({ timeout: 180_000 });
    assert.equal((await statisticsOf(page)).Played, stored.toLocaleString('en'));
  }
  await page.goto('/icon.svg');
  return page;
}

/** Only one phone is slowed at a time, as slowing one keeps a core busy. */
async function slowed<T>(page: Page, work: () => Promise<T>): Promise<T> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const result = await work();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  await page.goto('/icon.svg');
  return result;
}

/** Touches each of the targets in turn, and gives the time that each took to paint. */
async function timeTaps(page: Page, moves: readonly string[]): Promise<number[]> {
  await page.waitForTimeout(SETTLE_MS);
  for (const move of moves) {
    const { x, y, width, height } = (await target(page, move).boundingBox())!;
    await page.waitForTimeout(TAP_GAP_MS);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(TAP_GAP_MS);
  }
  const slow = await page.evaluate(() => [...window.taps.values()]);
  assert.ok(slow.length > 0, 'Chromium timed no tap.');
  return moves.map((_, index) => slow[index] ?? SHORTEST_MS);
}

function summary(taps: readonly number[]): object {
  return {
    taps: taps.length,
    'median ms': percentile(taps, 0.5),
    '95% ms': percentile(taps, 0.95),
    'slowest ms': percentile(taps, 1),
    'over 100 ms': taps.filter((time) => time > 100).length,
  };
}

async function onBarePage(page: Page): Promise<object> {
  await page.route('**/bare', (route) =>
    route.fulfill({ contentType: 'text/html', body: BARE_PAGE }),
  );
  await page.goto('/bare');
  return summary(await timeTaps(page, Array(50).fill('count')));
}

async function timeStart(page: Page): Promise<number> {
  await page.goto('/?variant=tripeaks&deal=1');
  return page.evaluate(() => window.dealt);
}

async function timeGame(page: Page, { setup, moves }: Game): Promise<number[]> {
  await page.goto(`/?variant=${setup.variant}&deal=${setup.deal}`);
  const taps = await timeTaps(page, moves);
  assert.equal(await page.locator('.tableau button').count(), 0, 'A tap was lost.');
  return taps;
}

export interface BenchOptions {
  /** A shorter run, for a first look. */
  readonly quick?: boolean;
  /** The folder of another build, which is measured in the same run. */
  readonly baseline?: string;
}

/** A quick run plays one game, and leaves out the long history and the bare page. */
export async function startAndTaps({ quick, baseline }: BenchOptions): Promise<object> {
  const site = await startSite();
  const other = baseline ? await startSite({ site: baseline }) : null;
  try {
    const phones = [];
    const addPhone = (name: string, page: Page) =>
      phones.push({ name, page, starts: [], taps: [] });
    for (const stored of quick ? [0] : [0, STORED_GAMES])
      addPhone(`${stored} stored games`, await phoneWith(site, stored));
    if (other) addPhone('the baseline build', await phoneWith(other, 0));
    // The phones take turns, so that a slow spell of the machine falls on all.
    for (let round = 0; round < (quick ? QUICK_STARTS : STARTS); round++)
      for (const { page, starts } of phones) starts.push(await slowed(page, () => timeStart(page)));
    for (const game of quick ? GAMES.slice(0, 1) : GAMES)
      for (const { page, taps } of phones)
        taps.push(...(await slowed(page, () => timeGame(page, game))));
    const { page } = phones[0]!;
    return Object.fromEntries([
      ...(quick ? [] : [['a page with one button', await slowed(page, () => onBarePage(page))]]),
      ...phones.map(({ name, starts, taps }) => [
        name,
        { ...summary(taps), 'start, median ms': percentile(starts, 0.5) },
      ]),
    ]);
  } finally {
    await Promise.all([site.close(), other?.close()]);
  }
}
