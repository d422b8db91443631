import { formatBoard, fromRecord, isCard, legalMoves, newGame } from '@longrun/engine';
import { bestScore, solve } from '@longrun/solver';
import { expect, test } from 'vitest';
import { button, click, figures, rows, sheet, shownCards, statisticsOf } from './player.ts';
import { target, words } from './player.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const heading = (page) => page.locator('h1').innerText();
const LINK = '/?variant=golf&layout=.o.o.o.o.o-o.o.o.o.o.o&scoring=strokes';
const RULES = { layout: '.#.#.#.#.#\n#.#.#.#.#.#', scoring: 'strokes' };

function readShown(page) {
  return page.evaluate(() => {
    const { id } = JSON.parse(localStorage['longrun.shown']);
    return JSON.parse(localStorage[`longrun.game.${id}`]);
  });
}

async function deal(page, name) {
  await button(sheet(page), name).click();
  await expect.poll(() => sheet(page).count()).toBe(0);
}

test('house rules are chosen behind More options, last through new deals, and reset with one tap', async () => {
  const page = await site.visit('/');
  await button(page, 'New').click();
  expect(await page.getByLabel(/^Dead No card/).isVisible()).toBe(false);
  await page.getByText('More options').click();
  await page.getByLabel(/^Dead No card/).check();
  await page.getByLabel(/^Hogue/).check();
  await deal(page, 'Deal Tri Peaks with house rules');
  expect(await heading(page)).toMatch(/House rules · Deal \d+/);
  const { record } = await readShown(page);
  expect(record.rules).toEqual({ kings: 'dead', scoring: 'hogue' });
  expect(solve(fromRecord(record)).verdict).toBe('winnable');

  await button(page, 'Rules').click();
  expect(await rows(sheet(page))).toContain('A draw from the stock −5');
  expect(await sheet(page).innerText()).toContain('No card goes on a king');
  await page.keyboard.press('Escape');
  await click(page, 'draw', 'resign');
  await deal(page, 'New deal');
  expect((await readShown(page)).record).toMatchObject({ rules: record.rules, moves: [] });

  await button(page, 'New').click();
  await sheet(page).getByText('House rules: dead kings, Hogue scoring').waitFor();
  await button(sheet(page), 'Reset the house rules').click();
  await deal(page, 'Deal Tri Peaks');
  expect(await readShown(page)).toMatchObject({ version: 1, record: { version: 1 } });
});

test('a game for strokes shows them on the table and in its records, and gives its deck away', async () => {
  const game = newGame({ variant: 'golf', rules: RULES, deal: 2 });
  const page = await site.visit(`${LINK}&deal=2`);
  expect(await target(page, 'joker').innerText()).toContain('+3');
  await click(page, legalMoves(game).find(isCard));
  await page.reload();
  await page.locator('.score-bar').waitFor();
  expect(await figures(page)).toMatchObject({ Strokes: '10', 'Next card': '−1' });
  await click(page, 'draw');
  await expect.poll(() => page.locator('.spoken').innerText()).toContain('Strokes 10.');
  // A tab of 0.1.0 leaves version 2 alone.
  expect((await readShown(page)).version).toBe(2);
  await click(page, 'resign');
  await sheet(page).waitFor();
  expect(await statisticsOf(page)).toMatchObject({ Played: '1', 'Fewest strokes': '10' });
  await sheet(page)
    .getByText(`Lost, 10 strokes · ${bestScore(game).score + 10} over par`)
    .waitFor();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([
    { name: 'longrun', version: 2 },
  ]);

  await page.goto('/?variant=tripeaks&deal=2');
  await expect.poll(() => words(page)).toContain('You have seen these cards');

  await page.goto(LINK);
  const pasted = newGame({ variant: 'golf', rules: RULES, deal: 9 });
  await button(page, 'New').click();
  await page.getByLabel('Kind of deal').selectOption('board');
  await page.getByLabel('Board text').fill(formatBoard(pasted));
  await deal(page, 'Deal Golf with house rules');
  expect(await shownCards(page)).toEqual(pasted.board.tableau);
});

test('a layout that can hardly ever be won is still dealt, with a word of warning', async () => {
  const layout = Array(8).fill('o.o.o.o.o').join('-');
  // From a random deal, the search now and then meets one that can be won. From deal 1 it does not.
  const before = () => void (crypto.getRandomValues = (numbers) => numbers);
  const page = await site.visit(`/?variant=golf&kings=dead&layout=${layout}`, { before });
  expect(await words(page)).toContain('Hardly any deal can be won');
});
