import { newGame, play, view } from '@longrun/engine';
import { bestScore, solve } from '@longrun/solver';
import { namePlace } from '@longrun/words';
import { expect, test } from 'vitest';
import stored from './fixtures/solve-v1.json' with { type: 'json' };
import { button, fromMenu, question, quickTaps, sheet, spotOn } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const DEAL = newGame({ variant: 'tripeaks', deal: 1 });

const index = (card) => card[0].replace('T', '10');
const caption = (page) => page.locator('.caption').innerText();
const says = (page, text) => expect.poll(() => caption(page)).toMatch(text);
const tiles = async (page) => (await page.locator('.tile b').allInnerTexts()).map((t) => t.trim());

test('a deal is tapped in at speed on a small phone, solved, and stepped through', async () => {
  const page = await site.visit('/', SIZES.small);
  await fromMenu(page, /Solve my game/);
  await button(page, /I know every card/).tap();
  await says(page, /Tap the rank/);
  const keys = new Map();
  for (const key of await page.locator('.rank-pad button').all())
    keys.set((await key.innerText()).trim(), await spotOn(key));
  const measure = () =>
    page.evaluate(() => [
      document.documentElement.scrollHeight - innerHeight,
      ...[...document.querySelectorAll('.tile, .keypad')].map(
        (part) => part.getBoundingClientRect().y,
      ),
    ]);
  const before = await measure();
  expect(before[0]).toBe(0);

  await quickTaps(page, Array(5).fill(keys.get('7')), { gapMs: 90 });
  await says(page, /fifth seven/);
  expect(await page.locator('.tile.wrong').count()).toBe(5);
  for (let taps = 0; taps < 5; taps++) await page.keyboard.press('Backspace');

  const deck = [...DEAL.tableau, ...DEAL.waste, ...DEAL.stock].map(index);
  await quickTaps(
    page,
    deck.slice(0, -1).map((rank) => keys.get(rank)),
    { gapMs: 120 },
  );
  await says(page, /last card can only be/);
  expect(await measure()).toEqual(before);
  await page.reload();
  await expect.poll(() => tiles(page)).toEqual(deck);

  await button(page, 'Solve').tap();
  await says(page, `won in ${solve(DEAL, { shortest: true }).moves.length} moves, and no fewer`);
  await button(page, 'Best score').tap();
  await says(page, `win with ${bestScore(DEAL).score.toLocaleString('en')} points`);
  await button(page, 'All moves').tap();
  const steps = await sheet(page).locator('li').allInnerTexts();
  await page.keyboard.press('Escape');
  // The words alone are enough to win the real game.
  const won = steps.reduce((game, step) => {
    const card = game.tableau.find((_, slot) => step.endsWith(`${namePlace('tripeaks', slot)}.`));
    return play(game, card ?? 'draw');
  }, DEAL);
  expect(view(won).status).toBe('won');
  expect(steps.join() + (await page.locator('main').innerHTML())).not.toMatch(
    /[♠♥♦♣]|clubs|hearts/,
  );
  await button(page, 'Next move').focus();
  for (let step = 0; step < steps.length; step++) await page.keyboard.press('ArrowRight');
  await says(page, /You have won/);

  await button(page, 'Clear').tap();
  await button(question(page), 'Cancel').tap();
  await says(page, /You have won/);
});

test('a player who sees only the face-up cards is advised, and asked what turns up', async () => {
  const page = await site.visit('/?solve');
  await button(page, /only the face-up cards/).click();
  await page.keyboard.type([...DEAL.tableau.slice(18), ...DEAL.waste].map(index).join(''));
  await says(page, /Does the stock hold 23 cards/);
  await button(page, 'Advise me').click();
  await says(page, /Chance of a win: \d+%/);

  await button(page, /Or draw/).click();
  await says(page, /What did you draw/);
  await page.keyboard.press('Backspace');
  let game = DEAL;
  for (let turn = 0; turn < 12; turn++) {
    await says(page, /Chance of a win/);
    const advised = await caption(page);
    const card = game.tableau.find((_, slot) =>
      advised.includes(`${namePlace('tripeaks', slot)}.`),
    );
    const seen = game.events.length;
    game = play(game, card ?? 'draw');
    await button(page, /^I (played|drew)/).click();
    for (const event of game.events.slice(seen).filter(({ type }) => /turned|drew/.test(type))) {
      await says(page, event.type === 'drew' ? /draw\?/ : namePlace('tripeaks', event.slot));
      await page.keyboard.press(event.card[0]);
    }
  }
  await page.reload();
  const shown = view(game).tableau.map(({ state, card }) =>
    card ? index(card) : state === 'empty' ? '' : '?',
  );
  await expect
    .poll(async () => (await tiles(page)).slice(0, 29))
    .toEqual([...shown, index(view(game).waste)]);
  expect(game.events.some(({ type }) => type === 'turned')).toBe(true);
});

test('a stored entry opens, and a pasted position replaces it only after a question', async () => {
  const page = await site.visit('/');
  await page.evaluate(
    (text) => localStorage.setItem('longrun.solve', text),
    JSON.stringify(stored),
  );
  await page.goto('/?solve');
  await says(page, /Chance of a win/);
  expect((await tiles(page))[35]).toBe('8');

  await button(page, /Solve my game/).click();
  await button(page, /Paste a board/).click();
  const gone = (count) => '-- '.repeat(count);
  await page
    .getByLabel('The cards as text')
    .fill(`Stock: 5 K\nWaste: 2\n6 -- 8\n7 ${gone(5)}\n${gone(9)}\n${gone(10)}`);
  await button(page, 'Use these cards').click();
  await button(page, 'Read it as Tri Peaks').click();
  await button(question(page), 'Clear').click();
  await says(page, /under way, with 2 cards/);
  await button(page, 'Solve').click();
  await says(page, /cannot be won/);
});
