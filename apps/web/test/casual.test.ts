import { isCard, newGame, play, playAll, view } from '@longrun/engine';
import { hint, solve } from '@longrun/solver';
import { describe, expect, test } from 'vitest';
import { careless, resume } from './games.ts';
import { button, click, figures, fromMenu, press, question, sheet } from './player.ts';
import { statisticsOf, waste, words } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const DEAL = '/?variant=tripeaks&deal=1';

const heading = (page) => page.locator('h1').innerText();
const dealNumber = async (page) => Number(/Deal (\d+)/.exec(await heading(page))[1]);
const supply = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('longrun.deals')));

async function nextVisit(page) {
  const next = await page.context().newPage();
  await page.close();
  await next.goto('/');
  return next;
}

describe('the deal that the app chooses', () => {
  test('for a newcomer opens with a card to play, and is won by following the hints', async () => {
    const page = await site.visit('/', { settings: null });
    let game = newGame({ variant: 'tripeaks', deal: await dealNumber(page) });
    for (let next = hint(view(game)); next; next = hint(view(game))) game = play(game, next.move);
    expect([isCard(game.moves[0]), view(game).status]).toEqual([true, 'won']);
    await button(page, 'Hint').click();
    expect(await page.locator('.pointed').getAttribute('data-move')).toBe(game.moves[0]);
  });

  test('is new on each visit, with or without the solver, also once the starters have run out', async () => {
    let page = await site.visit('/');
    const dealt = [await dealNumber(page)];
    async function finishAndReturn(beforeLeaving) {
      await click(page, 'draw', 'resign');
      await sheet(page).waitFor();
      await beforeLeaving?.();
      page = await nextVisit(page);
      dealt.push(await dealNumber(page));
    }
    await finishAndReturn(async () => {
      await expect.poll(async () => (await supply(page)).ready).toHaveProperty('tripeaks winnable');
      await page.context().route('**/worker-*.js', (route) => route.abort());
    });
    await finishAndReturn();
    expect((await supply(page)).usedStarters).toEqual([dealt[0], dealt[2]]);
    await finishAndReturn(async () => {
      await page.evaluate(() => {
        const usedStarters = Array.from({ length: 30_000 }, (_, index) => index + 1);
        localStorage.setItem(
          'longrun.deals',
          JSON.stringify({ version: 1, ready: {}, usedStarters }),
        );
      });
      await page.context().unrouteAll();
    });
    expect([new Set(dealt).size, dealt[3] > 30_000]).toEqual([4, true]);
    for (const deal of dealt)
      expect(solve(newGame({ variant: 'tripeaks', deal })).verdict).toBe('winnable');
  });
});

describe('cards that the player has seen', () => {
  test('make a game practice, which is said before the first move', async () => {
    const page = await site.visit('/?variant=tripeaks-open&deal=1', SIZES.phone);
    await click(page, '3C', 'resign');
    await sheet(page).getByText('Par, its best win').waitFor();
    await page.goto('/?variant=golf&deal=1');
    expect(await heading(page)).not.toContain('practice');
    // The history alone must tell, as for a game of long ago.
    await page.evaluate(() => localStorage.removeItem('longrun.seen'));
    await statisticsOf(page);
    await page.waitForFunction(() => !JSON.stringify(localStorage).includes('resign'));
    await page.goto(DEAL);
    await expect.poll(() => words(page)).toContain('You have seen these cards in Open Tri Peaks');
    expect(await heading(page)).toContain('Deal 1 · practice');
  });

  test('include those of a friend’s replay', async () => {
    const page = await site.visit(`${DEAL}&moves=3Cr`);
    await page.goto(DEAL);
    await expect.poll(() => words(page)).toContain('this game is practice and does not count');
  });
});

test('every way to give up a game asks first, and no keeps the game', async () => {
  const page = await site.visit(DEAL, SIZES.phone);
  await click(page, '3C');
  const ways = [
    () => fromMenu(page, 'Retry from the start'),
    async () => {
      await page.goto('/?variant=golf&deal=abc');
      await button(sheet(page), 'New deal').tap();
    },
    async () => {
      await button(sheet(page), 'Back to my game').tap();
      await button(page, 'New').tap();
      await button(sheet(page), 'Deal Tri Peaks').tap();
    },
  ];
  for (const giveUp of ways) {
    await giveUp();
    expect(await question(page).innerText()).toContain(
      'Your game of Tri Peaks (Deal 1) will end, and count as a loss.',
    );
    await button(question(page), 'Keep playing').tap();
    expect(await waste(page)).toBe('three of clubs');
  }
  await button(sheet(page), 'Deal Tri Peaks').tap();
  await button(question(page), 'New deal').tap();
  await expect.poll(() => dealNumber(page)).not.toBe(1);
  expect(await statisticsOf(page)).toMatchObject({ Played: '1', Won: '0' });
});

test('a reload keeps the clock and the move to redo, and Redo refunds no penalty', async () => {
  const page = await site.visit('/?variant=golf&deal=12', SIZES.phone);
  await page.clock.install();
  await page.reload();
  await click(page, 'draw');
  const drawn = await waste(page);
  await click(page, 'undo');
  await page.clock.runFor(120_000);
  await page.reload();
  await page.getByRole('button', { name: /^Redo/ }).tap();
  await expect.poll(() => waste(page)).toBe(drawn);
  expect(await figures(page)).toMatchObject({
    Score: '−400',
    Time: expect.stringMatching(/^2:\d\d$/),
  });
});

describe('the notice that the win is gone', () => {
  test('does not call a deal lost that its joker wins', async () => {
    const page = await site.visit('/?variant=tripeaks&deal=111&jokers=1', {
      settings: { lostNotice: true },
    });
    await expect.poll(() => words(page)).toContain('This deal cannot be won without a joker.');
    await press(page, 'joker');
    await page.getByRole('button', { name: 'Go back 1 move' }).waitFor();
    expect(await words(page)).toContain('This game can no longer be won.');
  });

  test('names no price in calm mode', async () => {
    const page = await site.visit(DEAL, { settings: { lostNotice: true, calm: true } });
    const lost = careless({ variant: 'golf-relaxed', deal: 2 });
    await resume(page, playAll(newGame(lost.setup), lost.moves.slice(0, -1)));
    expect(await page.getByRole('button', { name: 'Go back' }).innerText()).toMatch(
      /^Go back \d+ moves?$/,
    );
  });

  test('is no help if it is switched on and straight off', async () => {
    const page = await site.visit(DEAL, SIZES.phone);
    await click(page, '3C');
    await fromMenu(page, 'Settings');
    await page.getByLabel('Say when the win is gone').check();
    await page.getByLabel('Say when the win is gone').uncheck();
    await click(page, 'resign');
    await sheet(page).getByText('Par, its best win').waitFor();
    expect(await statisticsOf(page)).toMatchObject({ 'Best score': '10' });
  });
});
