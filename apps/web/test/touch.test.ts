import { isCard, legalMoves, newGame, play } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import { careless, resume } from './games.ts';
import { button, click, doubleTap, figures, focusedName, fromMenu, question } from './player.ts';
import { quickTaps, sheet, spotOn, target, waste, words } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const TRI_PEAKS = '/?variant=tripeaks&deal=1';
const GOLF = '/?variant=golf&deal=2';
const stockCount = (page) => target(page, 'draw').innerText();

/** From now on, the names of the controls that a tap reaches. */
async function listenForPresses(page) {
  await page.evaluate(() => {
    window.pressed = [];
    document.addEventListener(
      'click',
      ({ target }) => {
        const control = target.closest('button, label, select, input');
        if (control) window.pressed.push(control.ariaLabel ?? control.textContent.trim());
      },
      true,
    );
  });
  return () => page.evaluate(() => window.pressed);
}

/** A point of a dialog's button that lies over a control of the table, a joker if it can. */
function findSpotOverTable(dialogButton) {
  return dialogButton.evaluate((above) => {
    const over = above.getBoundingClientRect();
    for (const below of ['[data-move=joker]', 'main button'].flatMap((each) => [
      ...document.querySelectorAll(each),
    ])) {
      const under = below.getBoundingClientRect();
      const [left, right] = [Math.max(over.left, under.left), Math.min(over.right, under.right)];
      const [top, bottom] = [Math.max(over.top, under.top), Math.min(over.bottom, under.bottom)];
      if (right - left > 10 && bottom - top > 10) return [(left + right) / 2, (top + bottom) / 2];
    }
    throw new Error('The button lies over no control.');
  });
}

describe('a double tap', () => {
  test.each(['small', 'medium', 'phone'])(
    'on “Deal Golf” does not reach the %s table beneath',
    async (size) => {
      const page = await site.visit(GOLF, SIZES[size]);
      await button(page, 'New').tap();
      const spot = await findSpotOverTable(button(sheet(page), 'Deal Golf'));
      const pressed = await listenForPresses(page);
      await quickTaps(page, [spot, spot], {
        between: () => sheet(page).waitFor({ state: 'detached' }),
      });
      expect(await pressed()).toEqual(['Deal Golf']);
      expect(await figures(page)).toMatchObject({ Score: '0' });
    },
  );

  test('on the end screen’s New deal does not reach the new table', async () => {
    const page = await site.visit('/', SIZES.small);
    await resume(page, play(careless({ variant: 'golf', deal: 2 }), 'resign'));
    await sheet(page).getByText('of par').waitFor();
    const spot = await findSpotOverTable(button(sheet(page), 'New deal'));
    const pressed = await listenForPresses(page);
    await quickTaps(page, [spot, spot, spot], {
      between: () => sheet(page).waitFor({ state: 'detached' }),
    });
    expect(await pressed()).toEqual(['New deal']);
  });

  test('does not press a button of the dialog that it opens', async () => {
    const page = await site.visit(GOLF, SIZES.small);
    await button(page, 'Rules').tap();
    const spot = await findSpotOverTable(button(sheet(page), 'Close'));
    await button(sheet(page), 'Close').tap();
    const pressed = await listenForPresses(page);
    await quickTaps(page, [spot, spot], { between: () => sheet(page).waitFor() });
    expect(await pressed()).toHaveLength(1);
    expect(await sheet(page).count()).toBe(1);
  });

  test.each(['phone', 'desktop'])(
    'on the stock, the joker or Undo acts once on a %s, and a slower second tap counts',
    async (size) => {
      const page = await site.visit(GOLF, SIZES[size]);
      await doubleTap(target(page, 'draw'));
      expect(await stockCount(page)).toBe('15');
      const stock = await spotOn(target(page, 'draw'));
      await quickTaps(page, [stock, stock], { gapMs: 320 });
      expect(await stockCount(page)).toBe('13');
      // The second tap slips from Redo onto Undo beside it.
      const redo = await spotOn(button(page, 'Redo'), 0.1);
      await quickTaps(page, [redo, await spotOn(target(page, 'undo'), 0.9)]);
      expect(await stockCount(page)).toBe('13');
      await doubleTap(target(page, 'joker'));
      expect(await words(page)).toBe('Play any free card');
      await doubleTap(target(page, 'undo'));
      expect([await stockCount(page), (await figures(page)).Score]).toEqual(['13', '−400']);
      await page.keyboard.type('uu');
      expect(await stockCount(page)).toBe('15');
    },
  );

  test.each([
    [2, 'phone'],
    [3, 'desktop'],
  ])('or %d taps on a card of a %s play it, and not the card beneath', async (taps, size) => {
    const findChained = (game) =>
      legalMoves(game)
        .filter(isCard)
        .find((card) =>
          legalMoves(play(game, card)).includes(game.tableau[game.tableau.indexOf(card) - 5]),
        );
    let deal = 1;
    while (!findChained(newGame({ variant: 'golf', deal }))) deal++;
    const page = await site.visit(`/?variant=golf&deal=${deal}`, SIZES[size]);
    // Near its top, where the card beneath will be under the finger.
    const spot = await spotOn(
      target(page, findChained(newGame({ variant: 'golf', deal }))),
      0.5,
      0.2,
    );
    await quickTaps(page, Array(taps).fill(spot));
    expect(await figures(page)).toMatchObject({ Run: '1' });
    await page.mouse.click(...spot);
    expect(await figures(page)).toMatchObject({ Run: '2' });
  });
});

test('three neighbouring cards tapped faster than they fly are all played', async () => {
  const page = await site.visit(TRI_PEAKS, { ...SIZES.small, reducedMotion: 'no-preference' });
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
      const animation = animate.apply(this, given);
      animation.pause();
      return animation;
    };
  });
  const spots = await Promise.all(
    ['3C', '4C', '5C'].map((card) => spotOn(target(page, card), 0.33)),
  );
  await quickTaps(page, spots, { gapMs: 80 });
  expect(await figures(page)).toMatchObject({ Score: '60', Run: '3' });
  expect(
    await page
      .locator('.waste .card')
      .evaluateAll((cards) => cards.flatMap((card) => card.getAnimations()).length),
  ).toBe(3);
});

test('finishing a game that can go on asks first, with the safe choice ready', async () => {
  const page = await site.visit(GOLF, SIZES.phone);
  await click(page, 'draw');
  for (const key of ['Enter', 'Escape']) {
    await fromMenu(page, 'Finish and keep this score');
    await question(page).getByText('There are still 35 cards on the table.').waitFor();
    expect(await focusedName(page)).toBe('Keep playing');
    await page.keyboard.press(key);
    await sheet(page).waitFor({ state: 'detached' });
    expect(await focusedName(page)).not.toBe('body');
  }
  await click(page, 'draw');
  expect(await stockCount(page)).toBe('14');
  await fromMenu(page, 'Finish and keep this score');
  await button(question(page), 'Finish').tap();
  await sheet(page).getByRole('heading', { name: 'Game over' }).waitFor();
});

test('a tap on a face-down card, the waste or an idle tool is answered, and a near miss plays the only card that fits', async () => {
  const page = await site.visit(TRI_PEAKS, SIZES.small);
  const answers = [
    [page.locator('.face-down').first(), 'That card is face down.'],
    [target(page, 'undo'), 'There is nothing to take back.'],
    [button(page, 'Redo'), 'There is nothing to redo.'],
  ];
  for (const [tapped, answer] of answers) {
    await page.touchscreen.tap(...(await spotOn(tapped, 0.5, 0.3)));
    await expect.poll(() => words(page)).toContain(answer);
    expect(await page.locator('.spoken').textContent()).toContain(answer);
  }
  async function tapFromEdge(card, pixels) {
    const [x, y] = await spotOn(target(page, card), 0, 0.7);
    await page.mouse.click(x + pixels, y);
    return waste(page);
  }
  // The fanned row has A♥ 3♣ 4♣ 5♣. Both 3♣ and 5♣ fit at first, and then only 4♣.
  expect(await tapFromEdge('3C', -3)).toBe('four of hearts');
  await click(page, '3C');
  expect(await tapFromEdge('5C', 9)).toBe('three of clubs');
  expect(await tapFromEdge('5C', 3)).toBe('four of clubs');
});

describe.each(['phone', 'desktop'])('on a %s', (size) => {
  async function drag(page, card, [x, y]) {
    const from = await spotOn(target(page, card), 0.33);
    const path = [0.3, 0.6, 1].map((part) => ({
      x: from[0] + (x - from[0]) * part,
      y: from[1] + (y - from[1]) * part,
    }));
    if (size === 'desktop') {
      await page.mouse.move(...from);
      await page.mouse.down();
      for (const point of path) await page.mouse.move(point.x, point.y);
      return page.mouse.up();
    }
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: from[0], y: from[1] });
    for (const point of path) await touch('touchMove', point);
    await touch('touchEnd');
  }

  test('a card dragged to the waste is played, and one dropped elsewhere goes back', async () => {
    const page = await site.visit(TRI_PEAKS, SIZES[size]);
    const pile = await spotOn(page.locator('.waste'));
    const picture = target(page, '3C').locator('.card');
    const home = await picture.boundingBox();
    // Still over its own button, which a mouse would click.
    await drag(page, '3C', await spotOn(target(page, '3C'), 0.33, 0.1));
    await expect.poll(() => words(page)).toContain('Drop a card on the waste');
    expect([await waste(page), await picture.boundingBox()]).toEqual(['four of hearts', home]);
    await drag(page, 'JS', pile);
    await expect.poll(() => words(page)).toContain('J♠ does not fit');
    await drag(page, '3C', pile);
    await expect.poll(() => waste(page)).toBe('three of clubs');
    await click(page, '4C');
    expect(await figures(page)).toMatchObject({ Run: '2' });
  });
});
