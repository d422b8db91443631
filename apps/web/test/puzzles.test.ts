import { cardLabel, legalMoves, playAll, view, type TableMove } from '@longrun/engine';
import { dailyPuzzleNumber, puzzle, type Puzzle } from '@longrun/solver';
import { nameCard } from '@longrun/words';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { askAs } from './dailies.ts';
import stored from './fixtures/puzzles-v1.json' with { type: 'json' };
import { button, click, figures, fromMenu, press, question, sheet } from './player.ts';
import { shownCards, waste } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();

const says = (page: Page, text: string) => page.locator('.comment').getByText(text).waitFor();
const readFigures = (page: Page) => figures(page, '.puzzle-figures');

/** The puzzle on the table, by its address. */
async function readPuzzle(page: Page, before?: Puzzle): Promise<Puzzle> {
  const readNumber = (url: URL) => Number(url.searchParams.get('puzzle'));
  await page.waitForURL((url) => readNumber(url) > 0 && readNumber(url) !== before?.number);
  await page.locator('.puzzle-figures').waitFor();
  return puzzle(readNumber(new URL(page.url())));
}

function findWrongMove({ game, solution }: Puzzle): TableMove {
  return legalMoves(game).find((move) => move !== solution[0])!;
}

async function readStanding(page: Page): Promise<Record<string, string>> {
  await fromMenu(page, 'Puzzles');
  await sheet(page).locator('.tiles').waitFor();
  return figures(sheet(page), '.tiles');
}

test('offline, a wrong move is shown to fail and taken back, and a reload does not dodge the miss', async () => {
  const page = await site.visit('/', { ...SIZES.small, serviceWorkers: 'allow' });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.clock.setSystemTime('2031-01-02T12:00Z');
  await page.goto('/?puzzle=8');
  const made = await readPuzzle(page);
  const { game, solution } = made;
  expect(await shownCards(page)).toEqual(game.tableau.filter(Boolean));
  await button(page, `Draw the ${nameCard(game.stock[0]!)}`).waitFor();
  expect(await readFigures(page)).toEqual({
    'Your rating': '900',
    'Estimated difficulty': String(made.difficulty),
  });

  await click(page, findWrongMove(made));
  await page.reload();
  await says(page, 'there is no way to win');
  const missed = await readFigures(page);
  expect(missed['Your rating']).toMatch(/^\d{3} −\d+$/);
  await button(page, 'Show why').tap();
  await says(page, 'Nothing more fits');
  await button(page, 'Try again').tap();
  expect(await waste(page)).toBe(nameCard(game.waste.at(-1)!));
  await button(page, 'Solution').tap();
  await says(page, `The way to win: ${cardLabel(solution[0])}, `);
  await press(page, ...solution);
  await says(page, 'Only the first try is rated');
  expect(await readFigures(page)).toEqual(missed);

  await fromMenu(page, 'Puzzles');
  await button(sheet(page), /^Daily puzzle/).tap();
  expect((await readPuzzle(page, made)).number).toBe(dailyPuzzleNumber('2031-01-02'));
});

test('a streak climbs until the first miss, and the rating picks the next puzzle', async () => {
  const page = await site.visit('/?puzzle=streak');
  const first = await readPuzzle(page);
  await page.goto('/?puzzle=streak');
  expect((await readPuzzle(page)).number).toBe(first.number);
  await click(page, ...first.solution);
  await says(page, 'Solved at the first try');
  await button(page, 'Next').click();
  await readPuzzle(page, first);
  expect((await readFigures(page))['In a row']).toBe('1');

  await button(page, 'Solution').click();
  await button(question(page), 'Keep thinking').click();
  expect(await button(page, 'New streak').count()).toBe(0);
  await button(page, 'Solution').click();
  await button(question(page), 'Show it').click();
  await button(page, 'New streak').waitFor();
  const last = await readPuzzle(page);
  const standing = await readStanding(page);
  expect(standing).toMatchObject({ 'Solved first time': '1 of 2', 'Most in a row': '1' });
  await button(sheet(page), /^Next puzzle/).click();
  const { difficulty } = await readPuzzle(page, last);
  expect(Math.abs(difficulty - Number(standing['Your rating']))).toBeLessThan(250);

  await page.evaluate((puzzle) => {
    const progress = { version: 1, streak: { puzzle, before: 14 } };
    localStorage.setItem('longrun.puzzles.progress', JSON.stringify(progress));
  }, first.number);
  await page.goto('/?puzzle=streak');
  expect((await readPuzzle(page)).difficulty).toBeGreaterThan(first.difficulty + 500);

  await page.goto('/?puzzle=0');
  await sheet(page).getByText('A puzzle is a whole number').waitFor();
});

test('stored puzzles open, reach the server only after linking, merge, and go with the player', async () => {
  const phone = await site.visit('/');
  await phone.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await phone.goto('/?puzzle=next');
  await says(phone, 'After a draw there is no way to win');
  expect(await waste(phone)).toBe(nameCard(view(playAll(puzzle(3).game, ['draw'])).waste));
  await readStanding(phone);
  await sheet(phone).getByText('Go on from 1 in a row').waitFor();

  const laptop = await site.visit('/?puzzle=1');
  await click(laptop, findWrongMove(puzzle(1)));
  await says(laptop, 'no way to win');
  await laptop.goto('/?puzzle=2');
  await click(laptop, ...puzzle(2).solution);
  await says(laptop, 'Solved');

  await fromMenu(phone, 'Play on another device');
  await button(sheet(phone), 'Show a code').click();
  const code = (await phone.locator('.code').textContent())!.trim();
  await readStanding(phone);
  expect((await askAs(site, phone, 'players/me/rating')).tried).toBe(0);
  await laptop.goto(`/?link=${code}`);
  await button(sheet(laptop), 'Link this device').click();
  await sheet(laptop).getByText('Linked. You are').waitFor();

  const readBoth = async () => [await readStanding(phone), await readStanding(laptop)];
  const merged = { 'Solved first time': '2 of 3' };
  await expect.poll(readBoth).toMatchObject([merged, merged]);
  const { rating } = await askAs(site, phone, 'players/me/rating');
  for (const standing of await readBoth())
    expect(standing['Your rating']).toBe(rating.toLocaleString('en'));

  await fromMenu(laptop, 'Play on another device');
  await button(sheet(laptop), /^Erase/).click();
  await button(question(laptop), /^Erase/).click();
  const erased = { 'Solved first time': '0 of 0' };
  await laptop.getByText('have been erased').waitFor();
  await expect.poll(readBoth).toMatchObject([erased, erased]);
});
