import { describe, expect, test } from 'vitest';
import { button, click, fromMenu, question, sheet, waste } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const DEAL = '/?variant=tripeaks&deal=1';

const address = (page) => page.url().replace(site.server.url, '');
const heading = (page) => page.locator('h1').first().innerText();
const dialogs = (page) => sheet(page).locator('h2').allInnerTexts();

/** A tab whose history has another site's page behind the app. */
async function arriveAt(path) {
  const page = await site.visit('/', SIZES.phone);
  await page.goto('/icon.svg');
  await page.goto(path);
  return page;
}

async function restart(page, path = '/') {
  const next = await page.context().newPage();
  await page.close();
  await next.goto(path);
  return next;
}

describe('the browser’s Back', () => {
  test('closes a question, then a dialog, and only then leaves the site', async () => {
    const page = await arriveAt(DEAL);
    await click(page, '3C');
    await fromMenu(page, 'Retry from the start');
    await question(page).waitFor();
    await page.goBack();
    await expect.poll(() => dialogs(page)).toEqual(['Longrun']);
    await page.goBack();
    await expect.poll(() => dialogs(page)).toEqual([]);
    expect(await waste(page)).toBe('three of clubs');
    await page.goForward();
    await page.reload();
    await button(sheet(page), 'Statistics').tap();
    await expect.poll(() => dialogs(page)).toEqual(['Statistics']);
    await button(sheet(page), 'Close').tap();
    await page.waitForFunction(() => history.state.layers.length === 1);
    await page.goBack();
    expect(address(page)).toBe('/icon.svg');
  });

  test('closes the end screen and the review, also after a reload, and Forward returns', async () => {
    const page = await arriveAt(DEAL);
    await click(page, '3C', 'resign');
    await button(sheet(page), 'Review').waitFor();
    // Chrome's Back skips a site that adds an entry without a tap.
    await page.addInitScript(() => {
      history.pushState = new Proxy(history.pushState, {
        apply: (...call) => ((window.pushed = true), Reflect.apply(...call)),
      });
    });
    await page.reload();
    await button(sheet(page), 'Review').waitFor();
    expect(await page.evaluate(() => window.pushed)).toBeUndefined();
    await page.goBack();
    await expect.poll(() => dialogs(page)).toEqual([]);
    await button(page, 'Result').tap();
    await button(sheet(page), 'Review').tap();
    await expect.poll(() => address(page)).toBe(`${DEAL}&moves=3Cr`);
    await page.goBack();
    await button(page, 'Result').waitFor();
    await page.goForward();
    await button(page, 'Step through').waitFor();
    await page.reload();
    await button(page, 'Step through').waitFor();
    await page.goBack();
    await button(page, 'Result').waitFor();
    expect([await dialogs(page), await page.evaluate(() => window.pushed)]).toEqual([
      [],
      undefined,
    ]);
  });

  test('closes a daily that a link opened, and Forward returns to the same date', async () => {
    const link = `/?daily=golf&date=${new Date().toISOString().slice(0, 10)}`;
    const page = await arriveAt(link);
    await expect.poll(() => heading(page)).toContain('Golf');
    await page.goBack();
    await expect.poll(() => heading(page)).toContain('Tri Peaks');
    expect(address(page)).toBe('/');
    await page.goForward();
    await expect.poll(() => heading(page)).toContain('Golf');
    expect(address(page)).toBe(link);
  });
});

test('an end screen does not rise over a dialog that was opened as the last card landed', async () => {
  const page = await site.visit(DEAL, SIZES.phone);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await click(page, '3C', 'resign');
  await button(page, 'Result').waitFor();
  await button(page, 'Menu').tap();
  await expect.poll(() => dialogs(page)).toEqual(['Longrun']);
  await page.clock.runFor(2000);
  await page.clock.resume();
  await button(sheet(page), 'Close').tap();
  await expect.poll(() => dialogs(page)).toEqual([]);
  await button(page, 'Result').tap();
  await button(sheet(page), 'Review').waitFor();
});

describe('the address', () => {
  test('stays the site’s own, which opens on the game last seen', async () => {
    let page = await site.visit('/');
    await click(page, 'draw');
    const first = await heading(page);
    expect(address(page)).toBe('/');
    await page.goto('/?variant=golf&deal=5');
    await click(page, 'draw');
    page = await restart(page);
    expect(await heading(page)).toContain('Deal 5');
    await button(page, 'New').click();
    await button(sheet(page), /^Continue Tri Peaks, Deal \d+, after 1 move$/).click();
    await expect.poll(() => heading(page)).toBe(first);
    page = await restart(page);
    expect([await heading(page), address(page)]).toEqual([first, '/']);
  });

  test('opens the devices dialog for a link code, and does not keep the code', async () => {
    const page = await site.visit('/?link=K7QM-3XPD');
    await sheet(page).waitFor();
    expect([await dialogs(page), address(page)]).toEqual([[expect.stringMatching(/device/)], '/']);
  });
});
