import { playAll, view } from '@longrun/engine';
import { challenge, dailyChallengeNumbers } from '@longrun/solver';
import { nameCard, nameGoal } from '@longrun/words';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import stored from './fixtures/challenges-v1.json' with { type: 'json' };
import { button, click, focusedName, fromMenu, press, sheet, waste, words } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();

const measureTableau = (page: Page) => page.locator('main > .tableau').boundingBox();

test('offline, a past day’s challenge is found by keyboard, survives a reload, and marks the calendar', async () => {
  const page = await site.visit('/', { ...SIZES.small, serviceWorkers: 'allow' });
  const usual = await measureTableau(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.clock.setFixedTime('2027-01-01T12:00Z');
  await page.reload();
  await button(page, 'Daily').click();
  await button(sheet(page), 'Calendar').click();
  await button(sheet(page), '1 January').press('ArrowRight');
  await page.keyboard.press('ArrowUp');
  expect(await focusedName(page)).toBe('25 December');
  await page.keyboard.press('Enter');

  const { game, goal, moves } = challenge(dailyChallengeNumbers('2026-12-25')[0]!);
  await button(sheet(page), new RegExp(`^${nameGoal(game.setup, goal)} Easy`)).click();
  await page.locator('.goal').waitFor();
  await press(page, ...moves.slice(0, -1));
  const progress = await page.locator('.goal').innerText();
  const { y, height } = (await measureTableau(page))!;
  expect(Math.abs(y - usual!.y) + Math.abs(height - usual!.height)).toBeLessThan(1);
  await page.reload();
  expect(await page.locator('.goal').innerText()).toBe(progress);
  await press(page, moves.at(-1)!);
  await sheet(page).getByText('1 done. Bronze is at 10.').waitFor();
  await button(sheet(page), 'Calendar').click();
  await button(sheet(page), '25 December: 1 of 3 challenges met, 0 dailies played').waitFor();
  await fromMenu(page, 'Challenges');
  await sheet(page).getByText('1 January 2027').waitFor();
});

test('a stored try opens in calm mode, a miss shows a way, and watching meets nothing', async () => {
  const page = await site.visit('/?challenge=0', { settings: { calm: true } });
  await sheet(page).getByText('A challenge is a whole number').waitFor();
  await page.evaluate(
    (text) => localStorage.setItem('longrun.challenges', text),
    JSON.stringify(stored),
  );
  await page.clock.install();
  await page.goto('/?challenge=1');
  const { game, goal, moves } = challenge(1);
  expect(await waste(page)).toBe(nameCard(game.stock[0]!));
  expect(await words(page)).toContain(nameGoal(game.setup, goal));

  await click(page, 'resign');
  await button(page, 'Show a way').click();
  await page.clock.runFor(1000 * moves.length);
  expect(await waste(page)).toBe(nameCard(view(playAll(game, moves)).waste as 'AS'));
  await button(page, 'Try again').click();
  expect(await waste(page)).toBe(nameCard(game.board.waste!));
  expect(await sheet(page).count()).toBe(0);
});
