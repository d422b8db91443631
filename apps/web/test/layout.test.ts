import { isCard, legalMoves, newGame, play, VARIANTS } from '@longrun/engine';
import { expect, test } from 'vitest';
import { careless, resume } from './games.ts';
import {
  button,
  click,
  press,
  question,
  quickTaps,
  sheet,
  spotOn,
  target,
  words,
} from './player.ts';
import { resize, SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const UPRIGHT = ['small', 'medium', 'phone'];

function measureBoxes(page, selector) {
  return page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
}

test.each(VARIANTS)(
  '$name fits every screen without scrolling, its cards 30 px or wider',
  async ({ id }) => {
    const page = await site.visit(`/?variant=${id}&deal=1`);
    for (const [size, { viewport }] of Object.entries(SIZES)) {
      await resize(page, size);
      const overflow = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
      });
      const outside = (await measureBoxes(page, 'main button')).filter(
        ({ left, top, right, bottom }) =>
          left < 0 || top < 0 || right > viewport.width || bottom > viewport.height,
      );
      expect({ size, overflow, outside }).toEqual({ size, overflow: 0, outside: [] });
      expect((await measureBoxes(page, '[data-slot]'))[0].width, size).toBeGreaterThanOrEqual(30);
    }
  },
);

test('on an upright phone Tri Peaks has large cards, uses the height, and has piles to match', async () => {
  const page = await site.visit('/?variant=tripeaks&deal=1', SIZES.small);
  for (const size of UPRIGHT) {
    await resize(page, size);
    const cards = await measureBoxes(page, '[data-slot]');
    const [stock] = await measureBoxes(page, '.stock');
    expect(cards[0].width, size).toBeGreaterThanOrEqual(44);
    expect(cards[0].height, size).toBeGreaterThanOrEqual(75);
    expect(cards.at(-1).bottom - cards[0].top, size).toBeGreaterThan(
      0.38 * SIZES[size].viewport.height,
    );
    expect(stock.width, size).toBeLessThan(cards[0].width * 1.1);
    // The middle of each free card is its own, although the row is fanned.
    const hidden = await page.locator('.exposed').evaluateAll((free) =>
      free.filter((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) !== card;
      }),
    );
    expect(hidden, size).toEqual([]);
  }
});

test('at 568 × 320 the score bar keeps to one line', async () => {
  const page = await site.visit('/?variant=golf-tripeaks&deal=1', SIZES.smallLandscape);
  await click(page, 'joker');
  const figures = await measureBoxes(page, '.score-bar > div');
  const [[title], [doors]] = [
    await measureBoxes(page, 'h1 .name'),
    await measureBoxes(page, '.doors button:visible'),
  ];
  expect(new Set(figures.map(({ top }) => top)).size).toBe(1);
  expect(figures[0].left).toBeGreaterThanOrEqual(title.right);
  expect(figures.at(-1).right).toBeLessThanOrEqual(doors.left);
});

test.each(['small', 'phone', 'smallLandscape', 'desktop'])(
  'on a %s screen no words move a card, a pile or a tool, and all of them fit',
  async (size) => {
    const lost = careless({ variant: 'golf', deal: 2 });
    const opening = newGame(lost.setup);
    const misfit = opening.tableau.slice(-5).find((card) => !legalMoves(opening).includes(card));
    const page = await site.visit('/?variant=golf&deal=2', { ...SIZES[size], settings: null });
    const measureTable = () => measureBoxes(page, '[data-slot], .pile, .tool');
    const first = await measureTable();
    const states = {
      tutorial: () => button(page, 'Skip').waitFor(),
      'refusal in the tutorial': () => click(page, misfit),
      'hint in the tutorial': () =>
        button(page, 'Hint')
          .click()
          .then(() => page.locator('.pointed').waitFor()),
      'tutorial skipped': () => button(page, 'Skip').click(),
      'a card played': () => click(page, legalMoves(opening).find(isCard)),
      stuck: () => resume(page, lost),
      'refusal when stuck': () => press(page, lost.tableau.findLast(Boolean)),
      async 'win is gone'() {
        await page.evaluate(() =>
          localStorage.setItem(
            'longrun.settings',
            '{"version":1,"tutorialDone":true,"lostNotice":true}',
          ),
        );
        await page.reload();
        await button(page, /^Go back/).waitFor();
      },
      async over() {
        await resume(page, play(lost, 'resign'));
        await button(sheet(page), 'Close').click();
      },
    };
    for (const [name, reach] of Object.entries(states)) {
      await reach();
      expect(await measureTable(), name).toEqual(first);
      const overflow = await page
        .locator('main > .words')
        .evaluate((strip) =>
          Math.max(strip.scrollHeight - strip.clientHeight, strip.scrollWidth - strip.clientWidth),
        );
      expect.soft(overflow, `${name}: ${await words(page)}`).toBe(0);
    }
  },
);

test('nothing that ends a stuck game comes where the stock, a card or a tool is, and a tap that strays there is asked about', async () => {
  const page = await site.visit('/', { ...SIZES.small, settings: { lostNotice: true } });
  const lost = careless({ variant: 'tripeaks', deal: 4 });
  await resume(page, lost);
  await button(page, /^Go back/).waitFor();
  for (const size of Object.keys(SIZES)) {
    await resize(page, size);
    const tapped = await measureBoxes(page, '[data-slot], .pile, .tool');
    const waysOut = await measureBoxes(page, 'main > .words button');
    const clashes = waysOut.filter((way) =>
      tapped.some(
        (box) =>
          way.left < box.right &&
          box.left < way.right &&
          way.top < box.bottom &&
          box.top < way.bottom,
      ),
    );
    expect({ size, ways: waysOut.length, clashes }).toEqual({ size, ways: 4, clashes: [] });
  }
  await resize(page, 'small');
  const stock = await spotOn(target(page, 'draw'));
  for (const name of ['Finish and keep this score', /^Go back/, 'Retry', 'New deal']) {
    await quickTaps(page, [stock, await spotOn(button(page, name))], { gapMs: 600 });
    await question(page).locator('[autofocus]').tap();
  }
  await button(page, 'Retry').tap();
  await page.getByText('Deal 4 · practice').waitFor();
});
