import { isCard, newGame, play, view, type Game } from '@longrun/engine';
import { mustDraw } from '@longrun/match';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { pressPlay } from './dailies.ts';
import { careless, perfect, resume } from './games.ts';
import { button, click, fromMenu, sheet, target, waitForShow, words } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const MOVING = { ...SIZES.phone, reducedMotion: 'no-preference' } as const;

/** The game before its first move, and after each. */
function listSteps({ setup, moves }: Game): Game[] {
  const steps = [newGame(setup)];
  for (const move of moves) steps.push(play(steps.at(-1)!, move));
  return steps;
}

/** A game just after a card, when exactly three draws must follow. */
function findDrySpell(): Game {
  for (let deal = 1; ; deal++) {
    const steps = listSteps(careless({ variant: 'tripeaks', deal }));
    const dry = steps.map((step) => (mustDraw(view(step)) ? 'd' : 'c'));
    const at = dry.join('').indexOf('cdddc') + 1;
    if (at > 0 && view(steps[at + 3]!).legalMoves.some(isCard)) return steps[at]!;
  }
}

const countStock = async (page: Page) => Number(await page.locator('.stock .count').innerText());

test('a run of five gets a medal and one offer of sounds, and calm mode gets no show', async () => {
  const steps = listSteps(perfect({ variant: 'tripeaks', deal: 1 }));
  const fifth = steps.findIndex((step) => view(step).run === 5);
  const ended = steps.find((step, at) => at > fifth && step.moves.at(-1) === 'draw')!;
  const page = await site.visit('/', {
    ...MOVING,
    before: () => {
      window.pulses = [];
      navigator.vibrate = (pattern) => window.pulses.push(pattern) > 0;
    },
  });
  await resume(page, steps[fifth]!, 1);
  await waitForShow(page);
  await click(page, steps[fifth]!.moves.at(-1));
  expect(await page.locator('.medal b').textContent()).toBe('5');
  expect(await page.evaluate(() => window.pulses)).toEqual([[14, 60, 14]]);

  const offers = [];
  while (offers.length < 2) {
    await resume(page, ended, 1);
    await waitForShow(page);
    await click(page, 'draw');
    offers.push((await words(page)).includes('Turn sounds on?'));
  }
  expect(offers).toEqual([true, false]);

  await fromMenu(page, 'Settings');
  await sheet(page)
    .getByLabel(/^Calm mode/)
    .check();
  expect(await page.locator('.show').count()).toBe(0);
});

test('drawing for the player follows their move, yields to them, and stops at a card that fits', async () => {
  const game = findDrySpell();
  const { stock } = view(game);
  const page = await site.visit('/', { settings: { autoDraw: true } });
  await page.clock.install();
  async function reopen(held: number): Promise<void> {
    await page.clock.resume();
    await resume(page, game, held);
    await page.waitForLoadState('networkidle');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  }
  async function countDrawnAfter(ms: number): Promise<number> {
    await page.clock.runFor(ms);
    return stock - (await countStock(page));
  }

  await reopen(0);
  expect(await countDrawnAfter(5000)).toBe(0);
  await click(page, 'draw');
  expect(await words(page)).toBe('Nothing fits. Drawing for you…');
  expect(await countDrawnAfter(1100)).toBe(2);
  await click(page, 'undo');
  expect(await countDrawnAfter(5000)).toBe(1);

  await reopen(1);
  await click(page, game.moves.at(-1));
  await page.locator('.waste').click({ force: true });
  await sheet(page).waitFor();
  expect(await countDrawnAfter(5000)).toBe(0);
  await button(sheet(page), 'Close').click();
  expect(await countDrawnAfter(2100)).toBe(1);
  expect(await countDrawnAfter(2000)).toBe(3);
  expect(await page.locator('.spoken').textContent()).toMatch(
    /^Drawn for you: .+, .+ and .+Playable/,
  );
  await click(page, 'draw');
  expect(await words(page)).toBe('That card was just drawn for you.');
  expect(await countDrawnAfter(5000)).toBe(3);
});

test('a daily is drawn for the player one answer at a time', async () => {
  await site.server.setClock('2031-01-02T12:00Z');
  const page = await site.visit('/?daily=golf', { settings: { autoDraw: true } });
  await pressPlay(page);
  await page.waitForLoadState('networkidle');
  const fitting = page.getByRole('button', { name: /playable/ }).first();
  do {
    const before = await page.locator('.waste').getAttribute('aria-label');
    const answered = page.waitForResponse('**/moves');
    await ((await fitting.count()) > 0 ? fitting : target(page, 'draw')).click();
    await answered;
    await expect.poll(() => page.locator('.waste').getAttribute('aria-label')).not.toBe(before);
  } while ((await fitting.count()) > 0);

  const stock = await countStock(page);
  const held = [];
  await page.route('**/moves', (route) => void held.push(route));
  await expect.poll(() => held.length).toBe(1);
  await page.locator('.waiting').waitFor();
  await click(page, 'draw');
  await held[0].continue();
  await expect.poll(() => countStock(page)).toBe(stock - 1);
});

test('a deck and a back are chosen by their pictures, and are still there after a reload', async () => {
  const page = await site.visit('/?variant=tripeaks&deal=1', SIZES.small);
  const look = () =>
    page.evaluate(() => [
      document.querySelector('.waste .card')!.innerHTML,
      getComputedStyle(document.querySelector('.stock .card')!, '::after').backgroundImage,
    ]);
  const [face, back] = await look();
  await fromMenu(page, 'Settings');
  for (const name of ['Large print', 'Waves']) await sheet(page).getByLabel(name).check();
  await expect
    .poll(async () => (await look()).filter((each) => each === face || each === back))
    .toEqual([]);
  const chosen = await look();
  await button(sheet(page), 'Close').click();
  await page.reload();
  await page.locator('.tableau[aria-busy=false]').waitFor();
  await expect.poll(look).toEqual(chosen);
});
