// What a player does and sees.
import type { Move } from '@longrun/engine';
import type { Locator, Page } from 'playwright-core';

export const target = (page: Page, move: string): Locator =>
  page.locator(`[data-move="${move}"]:visible`).first();
export const sheet = (page: Page): Locator => page.locator('dialog[open]');
export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

export const question = (page: Page): Locator => page.getByRole('alertdialog');

/** Finishes the game from the menu, and agrees if it asks. */
async function resign(page: Page): Promise<void> {
  await fromMenu(page, 'Finish and keep this score');
  if ((await question(page).count()) > 0) await button(question(page), 'Finish').click();
}

export async function click(page: Page, ...moves: Move[]): Promise<void> {
  for (const move of moves) await (move === 'resign' ? resign(page) : target(page, move).click());
}

export type Spot = readonly [x: number, y: number];

/** A point of an element, given as shares of its width and height. */
export async function spotOn(element: Locator, across = 0.5, down = 0.5): Promise<Spot> {
  const { x, y, width, height } = (await element.boundingBox())!;
  return [x + width * across, y + height * down];
}

/**
 * Touches each spot in turn, or clicks it on a page without touch. The taps are stamped `gapMs`
 * apart however slow the machine is. `between` runs after the first, to wait for what it brings.
 */
export async function quickTaps(
  page: Page,
  spots: readonly Spot[],
  { gapMs = 150, between }: { gapMs?: number; between?: () => Promise<unknown> } = {},
): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const start = Date.now();
  for (const [index, [x, y]] of spots.entries()) {
    const timestamp = (start + index * gapMs) / 1000;
    if (byTouch) {
      const touch = { touchPoints: [{ x, y }], timestamp };
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', ...touch });
      await input.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
    } else {
      const mouse = { x, y, button: 'left', clickCount: index + 1, timestamp };
      await input.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...mouse });
      await input.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...mouse });
    }
    // A touch becomes a click a moment later.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.evaluate((more) => (window.hurried = more), index < spots.length - 1);
    if (index === 0) await between?.();
  }
  await input.detach();
}

/** Two taps 150 ms apart on one point of an element. */
export async function doubleTap(element: Locator, across?: number, down?: number): Promise<void> {
  const spot = await spotOn(element, across, down);
  await quickTaps(element.page(), [spot, spot]);
}

/** Moves by keyboard. */
export async function press(page: Page, ...moves: Move[]): Promise<void> {
  for (const move of moves) {
    if (move === 'resign') await click(page, move);
    else await target(page, move).press('Enter');
  }
}

export async function fromMenu(page: Page, name: string | RegExp): Promise<void> {
  if ((await sheet(page).count()) > 0) await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await button(sheet(page), name).click();
}

/** Terms and their values: the score bar, or a dialog's tiles. */
export function figures(
  within: Page | Locator,
  list = '.score-bar',
): Promise<Record<string, string>> {
  return within
    .locator(`${list} > div`)
    .evaluateAll((pairs) =>
      Object.fromEntries(
        pairs.map((pair) => [...pair.children].map((part) => part.textContent.trim())),
      ),
    );
}

export async function rows(within: Locator): Promise<string[]> {
  await within.locator('tbody tr').first().waitFor();
  return (await within.locator('tbody tr, tfoot tr').allInnerTexts()).map((row) =>
    row.replace(/\s+/g, ' ').trim(),
  );
}

/** The face-up cards of the tableau, in the order of their slots. */
export async function shownCards(page: Page): Promise<string[]> {
  await page.locator('.tableau[aria-busy=false]').waitFor();
  return page
    .locator('.tableau [data-move]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.move!));
}

export async function waste(page: Page): Promise<string> {
  return (await page.locator('.waste').getAttribute('aria-label'))!.replace('Waste: ', '');
}

/** The show loads once the first cards have landed. */
export function waitForShow(page: Page): Promise<void> {
  return page.locator('.show.behind').waitFor({ state: 'attached' });
}

export const words = (page: Page): Promise<string> => page.locator('main > .words').innerText();

/** The name of what has the focus, or `body` if nothing has. */
export function focusedName(page: Page): Promise<string> {
  return page.evaluate(() => {
    const focused = document.activeElement!;
    return focused === document.body ? 'body' : (focused.ariaLabel ?? focused.textContent.trim());
  });
}

export async function statisticsOf(page: Page): Promise<Record<string, string>> {
  await fromMenu(page, 'Statistics');
  await sheet(page).locator('.tiles').waitFor();
  return figures(sheet(page), '.tiles');
}
