import { cardName, isCard, newGame, playAll } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import { careless, perfect, resume } from './games.ts';
import { button, click, figures, focusedName, fromMenu, sheet, target, words } from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const DEAL = '/?variant=tripeaks&deal=1';
const spoken = (page) => page.locator('[aria-live].spoken').textContent();

describe('with a keyboard, a screen reader or large text', () => {
  test('a whole game is won by keys, going only by the names that a screen reader gives', async () => {
    const page = await site.visit(DEAL);
    for (const move of perfect({ variant: 'tripeaks', deal: 1 }).moves) {
      if (!isCard(move)) {
        await page.keyboard.press('d');
        continue;
      }
      for (
        let tries = 0;
        !(await focusedName(page)).startsWith(`${cardName(move)}, playable`);
        tries++
      ) {
        expect(tries).toBeLessThan(11);
        await page.keyboard.press('ArrowRight');
      }
      await page.keyboard.press('Enter');
      expect(await spoken(page)).toContain(`Played the ${cardName(move)}`);
    }
    expect(await spoken(page)).toContain('You won. Score 1,220.');
    await sheet(page).waitFor();
    await page.keyboard.press('Enter');
    await expect.poll(() => spoken(page)).toContain('28 cards on the table, 23 in the stock.');
  });

  test('moves, turned cards and the score are announced, and the shortcuts are listed', async () => {
    const page = await site.visit(DEAL);
    await page.keyboard.press('3');
    expect(await spoken(page)).toBe(
      'Played the three of clubs, run 1. Score 10. Playable: four of clubs.',
    );
    await page.keyboard.type('45d');
    expect(await spoken(page)).toMatch(/^Drew the \w+ of \w+, 22 left\. Score 60\./);
    await click(page, 'KH', 'AH');
    expect(await spoken(page)).toContain('Turned up the queen of clubs.');
    await page.keyboard.press('Control+z');
    expect(await spoken(page)).toContain('Took back the ace of hearts.');
    await page.keyboard.press('?');
    await sheet(page).getByText('Draw from the stock').waitFor();
  });

  test('a rank key with no such free card says so', async () => {
    const page = await site.visit(DEAL);
    await page.keyboard.press('8');
    expect([await words(page), await spoken(page)]).toEqual(Array(2).fill('No free card is an 8.'));
  });

  test('going back many moves is announced as one sentence', async () => {
    const page = await site.visit('/', { settings: { lostNotice: true } });
    await resume(page, playAll(newGame({ variant: 'tripeaks', deal: 1 }), Array(22).fill('draw')));
    await button(page, /^Go back/).press('Enter');
    expect(await spoken(page)).toMatch(/^Went back \d+ moves\. Waste: [^.]+\. Score 0\. [^.]+\.$/);
    expect(await focusedName(page)).not.toBe('body');
  });

  test('focus never falls to the body when a button, a dialog or a screen goes', async () => {
    const page = await site.visit('/', SIZES.phone);
    await resume(page, careless({ variant: 'tripeaks', deal: 4 }));
    const endScreen = () => sheet(page).getByRole('heading', { name: 'Game over' }).waitFor();
    const steps = {
      finish: () => button(page, 'Finish and keep this score').tap().then(endScreen),
      escape: () =>
        page.keyboard.press('Escape').then(() => sheet(page).waitFor({ state: 'detached' })),
      result: () => button(page, 'Result').tap().then(endScreen),
      review: () =>
        button(sheet(page), 'Review')
          .tap()
          .then(() => button(page, 'Done').waitFor()),
      done: () => button(page, 'Done').tap().then(endScreen),
      deal: () =>
        button(sheet(page), 'New deal')
          .tap()
          .then(() => sheet(page).waitFor({ state: 'detached' })),
    };
    for (const [name, step] of Object.entries(steps)) {
      await step();
      expect(await focusedName(page), name).not.toBe('body');
    }
  });

  test('hidden cards are absent from the page', async () => {
    const { tableau, stock } = newGame({ variant: 'tripeaks', deal: 1 });
    const page = await site.visit(DEAL);
    await target(page, '3C').waitFor();
    const html = await page.locator('body').innerHTML();
    const inPage = (card) => html.includes(`"${card}"`) || html.includes(cardName(card));
    expect([...tableau, ...stock].filter(inPage)).toEqual(tableau.slice(18));
    expect(await page.locator('.face-down .card > *, .stock .card > *').count()).toBe(0);
  });

  test('at 320 px with 200% text, a game of Golf is won and nothing runs off the side', async () => {
    const page = await site.visit('/?variant=golf&deal=1', SIZES.small);
    await page.addStyleTag({ content: 'html { font-size: 200% !important }' });
    const pastEdge = () =>
      page
        .locator('main button, dialog, dialog button')
        .evaluateAll((all) =>
          all
            .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
            .map((each) => each.textContent),
        );
    expect(await pastEdge()).toEqual([]);
    await click(page, ...perfect({ variant: 'golf', deal: 1 }).moves);
    await sheet(page).getByText('You won').waitFor();
    expect(await pastEdge()).toEqual([]);
  });
});

test('the tutorial asks only for what can be done, follows the play, and does not come back', async () => {
  const page = await site.visit(DEAL, { ...SIZES.small, settings: null });
  expect(await words(page)).toContain('Tutorial 1 of 3. Tap a marked card.');
  expect(await page.locator('.marked').count()).toBe(2);
  await click(page, '3C');
  expect(await words(page)).toContain('Tutorial 2 of 3. Play on while a card fits');
  await click(page, '4C', '5C');
  expect(await words(page)).toContain(
    'No card is one higher or lower than the 5♣. Tap the face-down stock.',
  );
  await click(page, 'draw');
  await button(page, 'Got it').tap();
  expect(await focusedName(page)).toBe('Tableau, 25 cards');
  await page.reload();
  await target(page, 'draw').waitFor();
  expect(await words(page)).toMatch(/^Play an? /);
});

test('someone who finished the tutorial of 0.1.0 is not shown it again', async () => {
  const page = await site.visit(DEAL, { settings: { tutorialDone: undefined, coached: true } });
  expect(await words(page)).toBe('Play a 3 or a 5');
});

test('calm mode shows no score and no price on the table, in the rules or at the end', async () => {
  const page = await site.visit('/', { settings: { calm: true, lostNotice: true } });
  await resume(page, playAll(careless({ variant: 'golf', deal: 2 }), ['joker', 'undo']));
  const expectCalm = async () =>
    expect(await page.locator('body').innerText()).not.toMatch(/[+−]\d|\d,\d{3}|\bfree\n/);
  await button(page, /^Go back/).waitFor();
  await expectCalm();
  await button(page, 'Rules').click();
  await button(sheet(page), 'Show the points').waitFor();
  await expectCalm();
  await click(page, 'resign');
  await button(sheet(page), 'Show the score').waitFor();
  await expectCalm();
});

test('each setting shows on the table, and persists', async () => {
  const page = await site.visit(DEAL, {
    reducedMotion: 'no-preference',
    before: () => {
      window.counts = { notes: 0, animations: 0 };
      const count = (type, method, name) => {
        const original = type.prototype[method];
        type.prototype[method] = function (...given) {
          window.counts[name]++;
          return original.apply(this, given);
        };
      };
      count(OscillatorNode, 'start', 'notes');
      count(Element, 'animate', 'animations');
    },
  });
  async function look() {
    await page.waitForLoadState('networkidle');
    await click(page, '3C', 'undo');
    const { notes, animations } = await page.evaluate(() => window.counts);
    const [undo, stock] = [
      await target(page, 'undo').boundingBox(),
      await target(page, 'draw').boundingBox(),
    ];
    return {
      table: await page.locator('meta[name=theme-color]').getAttribute('content'),
      club: await target(page, '3C').innerHTML(),
      marked: await page.locator('.marked').count(),
      toolsOnLeft: undo.x < stock.x,
      scored: 'Score' in (await figures(page)),
      sounds: notes > 0,
      moving: animations > 0,
    };
  }
  const before = await look();
  expect(before).toMatchObject({
    marked: 0,
    toolsOnLeft: false,
    scored: true,
    sounds: false,
    moving: true,
  });
  await fromMenu(page, 'Settings');
  for (const name of [
    'Dark',
    'Four-colour',
    'Mark playable',
    'Left-handed',
    /^Calm/,
    /^Sounds/,
    /^Reduced motion/,
  ])
    await sheet(page).getByLabel(name).check();
  await button(sheet(page), 'Close').click();
  await page.reload();
  const after = await look();
  expect(after).toMatchObject({
    marked: 2,
    toolsOnLeft: true,
    scored: false,
    sounds: true,
    moving: false,
  });
  expect([after.table === before.table, after.club === before.club]).toEqual([false, false]);
});
