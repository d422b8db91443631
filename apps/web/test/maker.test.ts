import { newGame, rulesOf } from '@longrun/engine';
import { solve } from '@longrun/solver';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLink } from '../src/links/link.ts';
import { SMALL_PHONE } from '../src/maker/small-phone.ts';
import { button, click, focusedName, fromMenu, shownCards, spotOn } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const STORED = readFileSync(new URL('fixtures/layout-draft-v1.json', import.meta.url), 'utf8');

const cell = (page, row, column) => page.locator(`[aria-label$="row ${row}, column ${column}"]`);
const readStatus = (page) => page.locator('.status').innerText();

async function copyLink(page) {
  await button(page, 'Share this layout').click();
  await button(page, 'Copied').waitFor();
  return new URL(await page.evaluate(() => navigator.clipboard.readText())).search;
}

test('on a small phone a layout is tapped in, measured, kept through a reload, shared and played', async () => {
  const page = await site.visit('/', SIZES.small);
  const room = await page.locator('.tableau').boundingBox();
  expect(room.width).toBeGreaterThanOrEqual(SMALL_PHONE.width);
  expect(room.height).toBeGreaterThanOrEqual(SMALL_PHONE.height);
  await fromMenu(page, 'Make a layout');
  await button(page, 'Play').tap({ force: true });
  expect(await readStatus(page)).toContain('at least 10 cards');

  // By position, so that nothing is scrolled to: seven cards across are in view.
  const tapAt = async (row, column, across = 0.5) =>
    page.touchscreen.tap(...(await spotOn(cell(page, row, column), across)));
  for (const column of [7, 9, 11, 13, 15, 17, 19]) await tapAt(8, column);
  for (const column of [8, 12, 18]) await tapAt(9, column);
  await tapAt(9, 13, 0.8);
  await tapAt(8, 18, 0.8);
  expect(await readStatus(page)).toContain('10 cards of at most 40, which leaves 41');
  await button(page, 'Clear').tap();
  await page.reload();
  await button(page, 'Undo').tap();

  const link = await copyLink(page);
  const choice = parseLink(link);
  expect(rulesOf(choice).drawing).toBe('#.#.#.#.#.#\n.#...#.#...#');
  await button(page, 'Play').tap();
  expect(await shownCards(page)).toHaveLength(10);
  await page.goto(`/${link}`);
  expect(await shownCards(page)).toHaveLength(10);
});

test('a stored draft opens, is edited by keyboard, and gets figures for the layout last drawn', async () => {
  const page = await site.visit('/');
  await page.evaluate((text) => localStorage.setItem('longrun.layout', text), STORED);
  await page.goto('/?make=layout');
  await page.getByText(/Tried [1-9]|From 200/).waitFor();
  await button(page, 'Play').focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Enter', 'ArrowRight');
  expect(await focusedName(page)).toBe('Edge of a card, row 1, column 14');
  await press('Enter');
  expect(await readStatus(page)).toContain('Moved the card to row 1, column 14.');
  await press('Control+z', 'ArrowLeft', 'ArrowDown', 'Space');

  const { variant, rules } = parseLink(await copyLink(page));
  const layout = '...#\n...#\n...#\n..#.#\n.#.#.#\n#.#.#.#\n...#';
  expect({ variant, rules }).toEqual({ variant: 'tripeaks', rules: { layout, kings: 'dead' } });
  await page.getByText('From 200 deals').waitFor({ timeout: 90_000 });
  const winnable = Array.from({ length: 200 }, (_, index) =>
    solve(newGame({ variant, rules, deal: index + 1 })),
  ).filter(({ verdict }) => verdict === 'winnable');
  expect(await page.locator('.tiles dd').first().innerText()).toMatch(
    new RegExp(`^${Math.round(winnable.length / 2)}% `),
  );
});

test('in a fanned row that lies face up, a free card hides no rank', async () => {
  const page = await site.visit('/?variant=tripeaks-open&deal=1', SIZES.small);
  await click(page, '3C', '4C');
  await page.locator('[data-slot="14"] .exposed').waitFor();
  const hidden = await page.locator('.tableau button').evaluateAll((cards) =>
    cards.filter((card) => {
      const { x, y, width } = card.getBoundingClientRect();
      return document.elementFromPoint(x + width * 0.15, y + width * 0.3) !== card;
    }),
  );
  expect(hidden).toEqual([]);
});
