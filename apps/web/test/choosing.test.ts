import { formatBoard, newGame, VARIANTS } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import { button, click, figures, fromMenu, sheet, shownCards, target, waste } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const heading = (page) => page.locator('h1').innerText();

describe('links', () => {
  test('a game survives a reload, and its link deals the same cards to a friend', async () => {
    const page = await site.visit('/?variant=golf&deal=12&jokers=1&undo=off');
    await click(page, 'draw', 'joker');
    await page.reload();
    expect([await waste(page), (await figures(page)).Score]).toEqual(['joker', '−1,000']);
    await fromMenu(page, 'Share this deal');
    await button(sheet(page), 'Copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(`${site.server.url}/?variant=golf&deal=12&jokers=1&undo=off`);
    const friend = await site.visit(link);
    expect(await target(friend, 'draw').innerText()).toBe('16');
    expect(await target(friend, 'undo').count()).toBe(0);
  });

  test('a bad link says what is wrong, as text, and offers a new deal', async () => {
    const page = await site.visit('/?variant=<b>spider</b>&deal=1');
    await expect
      .poll(() => sheet(page).innerText())
      .toContain('There is no game called “<b>spider</b>”');
    await button(sheet(page), 'New deal').click();
    await expect.poll(() => page.url()).toBe(`${site.server.url}/`);
    expect(await sheet(page).count()).toBe(0);
  });

  test('following a link leaves the game in hand waiting in the picker', async () => {
    const page = await site.visit('/?variant=tripeaks&deal=1');
    await click(page, '3C');
    await page.goto('/?variant=golf&deal=5');
    await button(page, 'New').click();
    await button(sheet(page), 'Continue Tri Peaks, Deal 1, after 1 move').click();
    await expect.poll(() => waste(page)).toBe('three of clubs');
  });
});

describe('the picker', () => {
  async function choose(page, kind) {
    await button(page, 'New').click();
    await page.getByLabel('Kind of deal').selectOption(kind);
  }

  test('deals each of the games', async () => {
    const page = await site.visit('/');
    for (const { name, summary, slots } of VARIANTS) {
      await button(page, 'New').click();
      await page.getByLabel(`${name} ${summary}`).check();
      await button(sheet(page), `Deal ${name}`).click();
      await expect.poll(() => sheet(page).count()).toBe(0);
      expect(await heading(page)).toMatch(new RegExp(`^${name}\\s+Deal \\d+$`));
      expect(await page.locator('.tableau button').count()).toBe(slots.length);
    }
  });

  test('takes a deal number as people type it, with options', async () => {
    const page = await site.visit('/');
    await choose(page, 'number');
    await page.getByRole('textbox', { name: 'Deal number' }).fill('0');
    await page.keyboard.press('Enter');
    expect(await sheet(page).getByRole('alert').innerText()).toMatch(/deal.*“0”/i);
    await page.getByRole('textbox', { name: 'Deal number' }).fill(' #11,982 ');
    await page.getByLabel('One', { exact: true }).check();
    await button(sheet(page), 'Deal Tri Peaks').click();
    await expect.poll(() => heading(page)).toContain('Deal 11982');
    expect(await target(page, 'joker').count()).toBe(1);
  });

  test('shows the number box whole on a small phone, and keeps no option of a refused number', async () => {
    const page = await site.visit('/', SIZES.small);
    await choose(page, 'number');
    const box = page.getByRole('textbox', { name: 'Deal number' });
    const footer = sheet(page).locator('.actions');
    const roomBelow = async (element) => {
      const { y, height } = await element.boundingBox();
      return (await footer.boundingBox()).y - y - height;
    };
    await expect.poll(() => roomBelow(box)).toBeGreaterThanOrEqual(0);
    await page.getByLabel('One', { exact: true }).check();
    await box.fill('12x');
    await button(sheet(page), 'Deal Tri Peaks').tap();
    await expect.poll(() => roomBelow(sheet(page).getByRole('alert'))).toBeGreaterThanOrEqual(0);
    await button(sheet(page), 'Close').tap();
    await button(page, 'New').tap();
    expect(await page.getByLabel('None', { exact: true }).isChecked()).toBe(true);
  });

  test('continues the waiting game whose number is typed', async () => {
    const page = await site.visit('/?variant=tripeaks&deal=1');
    await click(page, '3C');
    await page.goto('/?variant=tripeaks&deal=2');
    await choose(page, 'number');
    await page.getByRole('textbox', { name: 'Deal number' }).fill('1');
    await button(sheet(page), 'Continue Tri Peaks').click();
    await expect.poll(() => waste(page)).toBe('three of clubs');
    expect(await heading(page)).not.toContain('practice');
  });

  test('reads Tri Peaks boards as users of other solvers write them', async () => {
    const page = await site.visit('/');
    const { tableau, waste: turned, stock } = newGame({ variant: 'tripeaks', deal: 42 });
    await choose(page, 'board');
    await page.getByLabel('Board text').fill([...tableau, ...turned, ...stock].join(''));
    await button(sheet(page), 'Deal Tri Peaks').click();
    await expect.poll(() => shownCards(page)).toEqual(tableau.slice(-10));
  });

  test('offers the variant that a board fits', async () => {
    const game = newGame({ variant: 'golf', deal: 3 });
    const page = await site.visit('/', SIZES.phone);
    await choose(page, 'board');
    await page.getByLabel('Board text').fill(formatBoard(game));
    await button(sheet(page), 'Deal Tri Peaks').tap();
    expect(await sheet(page).getByRole('alert').innerText()).toContain('Golf');
    await button(sheet(page), 'Deal it as Golf').tap();
    await expect.poll(() => shownCards(page)).toEqual(game.tableau);
  });

  test('reads a board typed any way, and says that ?? will not do', async () => {
    const game = newGame({ variant: 'golf', deal: 3 });
    const typed = formatBoard(game)
      .replace(/\bT(?=[CDHS])/g, '10')
      .replace(/(?<=\w)H\b/g, '♥')
      .replace(/(?<!:) /g, ', ')
      .toLowerCase();
    const page = await site.visit('/?variant=golf&deal=1');
    await choose(page, 'board');
    await page.getByLabel('Board text').fill(typed.replace('kd', '??'));
    await button(sheet(page), 'Deal Golf').click();
    expect(await sheet(page).getByRole('alert').innerText()).toMatch(/every card/i);
    await page.getByLabel('Board text').fill(typed);
    await button(sheet(page), 'Deal Golf').click();
    await page.getByText('Pasted board').waitFor();
    await page.reload();
    expect(await shownCards(page)).toEqual(game.tableau);
  });
});
