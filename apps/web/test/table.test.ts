import { legalMoves, newGame, play, playAll, VARIANTS, view } from '@longrun/engine';
import { schemeOf, score } from '@longrun/scoring';
import { formatNumber, formatPoints } from '@longrun/words';
import { expect, test } from 'vitest';
import { careless, perfect, resume } from './games.ts';
import {
  button,
  click,
  figures,
  press,
  rows,
  sheet,
  shownCards,
  target,
  waste,
  words,
  waitForShow,
} from './player.ts';
import { SIZES } from './site.ts';
import { useSite } from './use-site.ts';

const site = useSite();
const TRI_PEAKS_1 = '/?variant=tripeaks&deal=1';

test.each([
  ['tripeaks', 'phone'],
  ['golf', 'desktop'],
  ['golf-tripeaks', 'phone'],
])('%s is won on a %s by clicks alone, and its score is itemised', async (variant, size) => {
  const game = perfect({ variant, deal: 1 });
  const page = await site.visit(`/?variant=${variant}&deal=1`, SIZES[size]);
  await click(page, ...game.moves);
  await sheet(page).getByRole('heading', { name: 'You won' }).waitFor();
  const { lines, total } = score(game);
  expect(await rows(sheet(page))).toEqual([
    ...lines.map(
      ({ kind, label, count, points }) =>
        `${label} ${kind === 'win' ? '' : `× ${count} `}${formatNumber(points)}`,
    ),
    `Total ${formatNumber(total)}`,
  ]);
  await expect.poll(() => sheet(page).innerText()).toContain('100% of par');
});

test('a first visit opens on a dealt table of Tri Peaks', async () => {
  const page = await site.visit('/', { settings: null });
  await expect.poll(() => page.locator('.tableau .exposed').count()).toBe(10);
  expect(await page.locator('.tableau .face-down').count()).toBe(18);
});

test('score, run and the next card’s worth are live, and wrap is one tap away', async () => {
  const page = await site.visit(TRI_PEAKS_1);
  await click(page, '3C', '4C');
  expect(await figures(page)).toMatchObject({ Score: '30', Run: '2', 'Next card': '+30' });
  await click(page, 'draw');
  expect(await figures(page)).toMatchObject({ Score: '30', Run: '0', 'Next card': '+10' });
  await button(page, 'Rules').click();
  await expect.poll(() => sheet(page).innerText()).toContain('A king goes on an ace');
});

test('the rules of every game show its own figures', async () => {
  const page = await site.visit(TRI_PEAKS_1);
  await button(page, 'Rules').click();
  for (const { id, name, slots, wrap } of VARIANTS) {
    await page.getByLabel('Rules of another game').selectOption(id);
    const text = await sheet(page).innerText();
    expect(text).toContain(`How to play ${name}`);
    expect(text).toContain(`Clear all ${slots.length} cards`);
    expect(text).toContain(`${formatPoints(schemeOf(id).card * 3)}…`);
    expect(text.includes('A king does not go on an ace')).toBe(!wrap);
  }
});

test('a half-covered card is refused, and a face-down one stays face down', async () => {
  const page = await site.visit('/?variant=tripeaks-open&deal=1');
  const { tableau } = newGame({ variant: 'tripeaks-open', deal: 1 });
  const beneath = VARIANTS[0].slots.findIndex(({ coveredBy }) =>
    coveredBy.includes(tableau.indexOf('3C')),
  );
  await click(page, '3C');
  await press(page, tableau[beneath]);
  expect(await words(page)).toContain('is still covered');
  await page.goto(TRI_PEAKS_1);
  await click(page, '3C');
  await page.locator(`[data-slot="${beneath}"] button`).press('Enter');
  expect(await page.locator(`[data-slot="${beneath}"] button`).getAttribute('aria-label')).toMatch(
    /^face-down/,
  );
  expect(await waste(page)).toBe('three of clubs');
});

test('the table shows each card once through plays, draws, jokers and undos', async () => {
  let game = newGame({ variant: 'golf', deal: 7 });
  const page = await site.visit('/?variant=golf&deal=7');
  for (let turn = 0; turn < 30; turn++) {
    const moves = [...legalMoves(game), ...(view(game).canUndo ? ['undo'] : [])];
    const move = moves[(turn * turn) % moves.length];
    game = play(game, move);
    await press(page, move);
    expect(await shownCards(page)).toEqual(game.tableau.filter(Boolean));
    expect(await target(page, 'draw').innerText()).toBe(String(game.stock.length));
  }
  expect(game.moves).toEqual(expect.arrayContaining(['draw', 'joker', 'undo']));
});

test('with the stock empty, an ace still goes on a king', async () => {
  const drawnOut = (deal) =>
    playAll(newGame({ variant: 'golf-relaxed', deal }), Array(16).fill('draw'));
  let deal = 1;
  while (!/^K.:A.$/.test(`${view(drawnOut(deal)).waste}:${legalMoves(drawnOut(deal))}`)) deal++;
  const page = await site.visit('/');
  await resume(page, drawnOut(deal));
  expect(await words(page)).toMatch(/^Play an ace/);
  await click(page, legalMoves(drawnOut(deal))[0]);
  expect(await waste(page)).toMatch(/^ace/);
});

test('a stuck player is offered the joker, undo, finish, review, retry and a new deal', async () => {
  const page = await site.visit('/', SIZES.small);
  await resume(page, careless({ variant: 'golf', deal: 2 }));
  expect(await words(page)).toContain('A joker lets you go on.');
  expect(await page.locator('main > .words').getByRole('button').allInnerTexts()).toEqual([
    'Finish and keep this score',
    'Review',
    'Retry',
    'New deal',
  ]);
  expect(await button(page, 'Undo −400').isEnabled()).toBe(true);
  await button(page, 'Joker −1,000').tap();
  expect([await waste(page), await words(page)]).toEqual(['joker', 'Play any free card']);
});

test('undoing earns nothing, and the summary is of the game as it stands', async () => {
  const page = await site.visit(TRI_PEAKS_1);
  for (let time = 0; time < 10; time++) await press(page, '3C', 'undo');
  await press(page, '3C', '4C', 'undo', 'resign');
  expect(await rows(sheet(page))).toEqual(['Cards played × 1 10', 'Total 10']);
  expect(await sheet(page).innerText()).toContain('27 cards left · longest run 1');
  await button(sheet(page), 'Retry').click();
  await press(page, 'draw', 'resign');
  expect(await rows(sheet(page))).toEqual(['Cards played × 0 0', 'Total 0']);
});

test('the words name only what can be done with the cards on the table', async () => {
  const page = await site.visit(TRI_PEAKS_1);
  expect(await words(page)).toBe('Play a 3 or a 5');
  await click(page, '3C');
  expect(await words(page)).toBe('Play a 4');
  await click(page, '4C', '5C');
  expect(await words(page)).toBe('No card fits. Tap the stock to draw.');
});

test('redo makes the undone moves again, by button or key, and refunds no penalty', async () => {
  const page = await site.visit('/?variant=golf&deal=2', SIZES.phone);
  const redo = button(page, /^Redo/);
  const [card] = legalMoves(newGame({ variant: 'golf', deal: 2 }));
  await click(page, card, 'draw', 'joker', 'undo', 'undo', 'undo');
  await redo.tap();
  await page.keyboard.press('y');
  expect(await redo.innerText()).toContain('−1,000');
  await page.keyboard.press('Control+Shift+Z');
  expect(await waste(page)).toBe('joker');
  // 20 for the card, −1,000 for the joker and −600 for three undos.
  expect(await figures(page)).toMatchObject({ Score: '−1,580' });
  await redo.tap({ force: true });
  expect(await words(page)).toBe('There is nothing to redo.');
});

test('points rise from the card, a misfit is told why, and a win cascades', async () => {
  const page = await site.visit(TRI_PEAKS_1, { reducedMotion: 'no-preference' });
  await page.addStyleTag({ content: '.rising { animation-play-state: paused !important }' });
  await waitForShow(page);
  const card = await target(page, '3C').boundingBox();
  await click(page, '3C');
  const rising = page.locator('.rising');
  expect(await rising.textContent()).toBe('+10');
  expect(parseFloat(await rising.evaluate(({ style }) => style.left))).toBeCloseTo(
    card.x + card.width / 2,
    0,
  );
  await click(page, '5C');
  expect(await words(page)).toBe('5♣ does not fit on 3♣: play a card one rank higher or lower.');
  const game = perfect({ variant: 'tripeaks', deal: 2 });
  await resume(page, game, 1);
  await waitForShow(page);
  await click(page, game.moves.at(-1));
  await page.locator('canvas.cascade').waitFor();
});

test.each([
  ['Retry', true],
  ['New deal', false],
])('after a loss, “%s” is one tap', async (name, sameDeal) => {
  const lost = careless({ variant: 'golf-classic', deal: 2, undo: false });
  const page = await site.visit('/');
  await resume(page, lost, 1);
  await click(page, lost.moves.at(-1));
  await button(sheet(page), name).click();
  await expect.poll(() => page.locator('.tableau button').count()).toBe(35);
  const opening = newGame(lost.setup).tableau;
  expect(String(await shownCards(page)) === String(opening)).toBe(sameDeal);
  expect(await page.locator('h1').innerText()).toContain('Classic Golf');
  expect(await target(page, 'undo').count()).toBe(0);
});
