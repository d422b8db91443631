import { expect, test } from 'vitest';
import { button, click, focusedName, quickTaps, sheet, spotOn, target, words } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();

test('the waste shows the ranks seen, by a tap or a key, and not by a tap that strays from the stock', async () => {
  const page = await site.visit('/?variant=tripeaks&deal=1', SIZES.small);
  const pile = button(page, /^Waste: /);
  await click(page, '3C', '4C');
  await quickTaps(page, [await spotOn(target(page, 'draw')), await spotOn(pile)]);
  await expect.poll(() => words(page)).toContain('That is the waste.');
  expect(await sheet(page).count()).toBe(0);

  await pile.tap();
  await sheet(page).getByText('39 cards are still unseen.').waitFor();
  const spoken = await sheet(page).getByRole('list').ariaSnapshot();
  expect(spoken.match(/listitem/g)).toHaveLength(13);
  expect(spoken).toMatch(/four: 2 in the waste, 0 on the table, 2 unseen/);
  await page.keyboard.press('Escape');
  await expect.poll(() => focusedName(page)).toMatch(/^Waste: /);
  await page.keyboard.press('c');
  await sheet(page).getByRole('heading', { name: 'Cards seen' }).waitFor();
});

test('the rules tell how to play well, for the games whose tips were measured', async () => {
  const page = await site.visit('/?variant=golf&deal=2', SIZES.small);
  await button(page, 'Rules').tap();
  await sheet(page).getByText('How to play well').tap();
  await sheet(page)
    .getByText(/longest run/)
    .waitFor();
  await sheet(page).getByLabel('Rules of another game').selectOption('black-hole');
  await sheet(page).getByText('How to play well').waitFor({ state: 'detached' });
});
