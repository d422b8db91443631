import { view } from '@longrun/engine';
import { expect, test } from 'vitest';
import { finishDaily, setDay, startDaily } from './dailies.ts';
import { careless, perfect, resume } from './games.ts';
import { button, click, fromMenu, question, rows, sheet } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();

test('a first win is told with its badge, no button moves as par arrives, and calm mode is quiet', async () => {
  const page = await site.visit('/', SIZES.phone);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page
    .context()
    .route('**/assets/workers-*.js', (route) => held.then(() => route.continue()));
  const game = perfect({ variant: 'tripeaks', deal: 1 });
  await resume(page, game, 1);
  await click(page, game.moves.at(-1));
  await sheet(page).getByText('Your first win!').waitFor();
  expect(await sheet(page).innerText()).toMatch(/First Summit[^]*Working out par/);
  const locate = () =>
    Promise.all(['Close', 'New deal'].map((name) => button(sheet(page), name).boundingBox()));
  const before = await locate();
  release();
  await sheet(page).getByText('Difficulty:').waitFor();
  expect(await sheet(page).innerText()).toContain('Flawless');
  expect(await locate()).toEqual(before);

  await button(sheet(page), /^Try next Today’s daily/).click();
  await button(page, 'Play today’s daily').waitFor();
  await page.goto('/?variant=golf&deal=3');
  await fromMenu(page, 'Statistics');
  await button(sheet(page), /^Badges/).click();
  await sheet(page).locator('li', { hasText: 'First Summit' }).getByText('Earned on').waitFor();
  expect(await sheet(page).locator('li', { hasText: 'Hill Walker' }).innerText()).toContain(
    '1 of 10',
  );

  const calm = await site.visit('/', { settings: { calm: true } });
  await resume(calm, game);
  await button(sheet(calm), 'Show the score').waitFor();
  expect(await sheet(calm).innerText()).not.toMatch(/first win|badge|Try next/);
});

test('a stuck player goes straight to the review, after a question if a joker is left', async () => {
  const page = await site.visit('/', SIZES.small);
  const game = careless({ variant: 'golf', deal: 2 });
  await resume(page, game);
  await button(page, 'Review').click();
  await button(question(page), 'Finish').click();
  await page.waitForURL(/moves=.*r$/);
  await fromMenu(page, 'Statistics');
  await button(sheet(page), new RegExp(`^Lost.* ${view(game).cardsLeft} cards left`)).waitFor();
  await sheet(page)
    .getByRole('img', { name: /^Oldest first: \d+% \(lost\)$/ })
    .waitFor();
});

test('the dailies are added up by week and by month, earlier ones too', async () => {
  await setDay(site, '2027-03-02T12:00Z', 'golf');
  const page = await startDaily(site, 'golf');
  await finishDaily(page);
  await sheet(page).getByLabel('Week', { exact: true }).check();
  await sheet(page).getByText('Dailies in the week of 1 March 2027').waitFor();
  expect(await rows(sheet(page))).toEqual([expect.stringMatching(/^1 .*\(you\) 1 day 100$/)]);
  await sheet(page).getByLabel('Month', { exact: true }).check();
  await button(sheet(page), 'Earlier month').click();
  await sheet(page).getByText('Dailies in February 2027').waitFor();
  await sheet(page).getByText('Nobody has finished a daily').waitFor();
});
