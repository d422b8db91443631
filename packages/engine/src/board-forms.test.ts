// Boards as users of other solvers write them: no labels, and perhaps no separators or suits.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { refusal } from '../test/positions.ts';
import { formatBoard, GameError, newGame, VARIANTS } from './index.ts';

const PASTED = JSON.parse(
  readFileSync(new URL('../test/reference/pasted-boards.json', import.meta.url), 'utf8'),
);
const clean = (variant, deal = 3) => formatBoard(newGame({ variant, deal }));
const read = (variant, board) => formatBoard(newGame({ variant, board }));
const ranks = (text) => text.replace(/\b(\w)[CDHS]\b/g, '$1');

function inDealingOrder(variant, deal = 3) {
  const { tableau, waste, stock } = newGame({ variant, deal }).board;
  return [...tableau, waste, ...stock];
}

function failure(variant, board): GameError {
  try {
    newGame({ variant, board });
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
  throw new Error('The board was read.');
}

test.each(PASTED)('a Tri Peaks deal pasted as “$form” gives the reference answer', (pasted) => {
  const { text, sameAsDeal, sameRanksAsDeal, errorNames } = pasted;
  if (errorNames) expect(failure('tripeaks', text).message).toContain(errorNames);
  else if (sameAsDeal) expect(read('tripeaks', text)).toBe(clean('tripeaks', sameAsDeal));
  else expect(ranks(read('tripeaks', text))).toBe(ranks(clean('tripeaks', sameRanksAsDeal)));
});

const lined = (cards, lengths, joiner, count = false) => {
  const rest = [...cards];
  return lengths.map((n) => (count ? `${n}\n` : '') + rest.splice(0, n).join(joiner)).join('\n');
};
const ROWS = [3, 6, 9, 10, 1, 23];

describe.each([
  ['with suits', (card) => card],
  [
    'with 10 and suit symbols',
    (card) => card[0].replace('T', '10') + '♣♦♥♠'['CDHS'.indexOf(card[1])],
  ],
  ['as ranks', (card) => card[0]],
  ['as ranks with 10', (card) => card[0].replace('T', '10')],
  ['as ranks with 0 and 1', (card) => card[0].replace('T', '0').replace('A', '1')],
  ['as ranks with 10 and 1', (card) => card[0].replace('T', '10').replace('A', '1')],
  ['as hearts with 0 and 1', (card) => `${card[0].replace('T', '0').replace('A', '1')}h`],
])('52 cards written %s', (_spelling, spell) => {
  test.each([
    ['on one line', (cards) => cards.join(' ')],
    ['run together', (cards) => cards.join('')],
    ['one to a line', (cards) => cards.join('\n')],
    ['in rows', (cards) => lined(cards, ROWS, ' ')],
    ['in rows run together', (cards) => lined(cards, ROWS, '')],
    ['with a count above each row', (cards) => lined(cards, ROWS, ' ', true)],
    ['with a count above each part, run together', (cards) => lined(cards, [28, 24], '', true)],
    ['one to a line under their count', (cards) => `52\n${cards.join('\n')}`],
    ['under a title', (cards) => `Level 12 of 40\n${cards.join(',')}`],
    ['under a dated title', (cards) => `Played on 12/25/2026\n${cards.join(' ')}`],
  ])('are read %s', (_layout, write) => {
    for (let deal = 1; deal <= 40; deal++) {
      const text = write(inDealingOrder('tripeaks', deal).map(spell));
      expect(ranks(read('tripeaks', text)), text).toBe(ranks(clean('tripeaks', deal)));
    }
  });
});

test.each(['tripeaks-open', 'golf-tripeaks'])('%s takes 52 cards without labels too', (variant) => {
  expect(read(variant, inDealingOrder(variant).join(' '))).toBe(clean(variant));
});

test('suits are handed out in the order C D H S, wherever the stock is written', () => {
  const bare = inDealingOrder('tripeaks').map((card) => card[0]);
  const { tableau, waste, stock } = newGame({ variant: 'tripeaks', board: bare.join('') }).board;
  const sevens = [...tableau, waste, ...stock].filter((card) => card[0] === '7');
  expect(sevens).toEqual(['7C', '7D', '7H', '7S']);
  expect(read('tripeaks', ranks(clean('tripeaks')))).toBe(read('tripeaks', bare.join('')));
});

test.each(VARIANTS)('a labelled board of $name may have ranks alone, or no spaces', ({ id }) => {
  expect(ranks(read(id, ranks(clean(id))))).toBe(ranks(clean(id)));
  expect(read(id, clean(id).replaceAll(' ', ''))).toBe(clean(id));
});

test('labelled peaks may have their tableau on one line', () => {
  const [stock, waste, ...rows] = clean('tripeaks').split('\n');
  expect(read('tripeaks', `${stock}\n${waste}\n${rows.join(' ')}`)).toBe(clean('tripeaks'));
});

describe('a faulty board without labels', () => {
  const cards = inDealingOrder('tripeaks', 40);
  const bare = cards.map((card) => card[0]);

  test.each([
    ['a card short', cards.slice(1).join(' '), /has 51 cards, but a deal has 52.* Missing: 4D\.$/],
    ['a rank short', bare.slice(1).join(''), /has 51 cards.* Missing: 4\.$/],
    ['a card twice', cards.with(0, 'JS').join(''), /^JS, the jack of spades, appears twice/],
    ['a fifth seven', bare.with(0, '7').join(' '), /^Line 1 has a fifth seven.* Missing: 4\.$/],
    ['a slip in a run', cards.with(9, '2X').join(''), /^“2X” on line 1 is not a card/],
    ['one suit left out', cards.with(9, '2').join(' '), /^“2” on line 1 is not a card/],
    ['one suit among ranks', bare.with(9, '2C').join(' '), /^“2C” on line 1 is not a rank/],
    ['0 for a ten among suits', cards.with(15, '0D').join(' '), /^“0D” on line 1 is not a card/],
    [
      'a wrong count',
      `${cards.slice(0, 28).join(' ')}\n25\n${cards.slice(28).join(' ')}`,
      /^Line 2 says 25/,
    ],
    ['an unseen card in a run', cards.with(0, '??').join(''), /“\?\?” for an unseen card/],
    ['an unseen rank', bare.with(0, '?').join(''), /“\?” for an unseen card/],
  ])('with %s is told so', (_fault, text, message) => {
    expect(refusal(() => read('tripeaks', text))).toEqual({
      code: 'bad-board',
      message: expect.stringMatching(message),
    });
  });
});

test.each([
  ['unseen-card', clean('golf').replace('2S', '??')],
  ['gone-card', clean('golf').replace('2S', '--')],
  ['unseen-stock', clean('golf').replace(/.*/, 'Talon: 16')],
  ['unseen-card', clean('golf').replace(/.*/, `Talon: ${'?? '.repeat(16)}`)],
])('a position is refused as %s, and told where positions go', (reason, text) => {
  expect(failure('golf', text)).toMatchObject({
    detail: { reason },
    message: expect.stringContaining('goes to “Solve my game”, or to the API’s /v1/advice'),
  });
});

test('unlabelled cards for columns are told that they could go across or down, and the form', () => {
  const [stock, waste, ...columns] = clean('golf').split('\n');
  for (const text of [
    inDealingOrder('golf').join(' '),
    `${stock}\n${waste}\n${columns.join(' ')}`,
  ]) {
    expect(failure('golf', text).message).toMatch(
      /across or down.*“Talon:” with the 16 cards.*“Foundations:”.*each of the 5 columns/,
    );
  }
});

describe('a board of another variant', () => {
  const sameLayout = (a, b) => JSON.stringify(a.lines) === JSON.stringify(b.lines);

  test.each(VARIANTS)('names $name, and only variants that take it', (own) => {
    for (const chosen of VARIANTS.filter((other) => !sameLayout(own, other))) {
      const { code, detail, message } = failure(chosen.id, clean(own.id));
      const fits = VARIANTS.filter((other) => sameLayout(own, other)).map(({ id }) => id);
      expect({ code, detail }).toMatchObject({
        code: 'bad-board',
        detail: { reason: 'other-variant', variant: chosen.id, fits },
      });
      expect(message).toContain(own.name);
    }
  });

  test('is narrowed by the lengths of its rows where it has no labels', () => {
    const cards = inDealingOrder('tripeaks');
    const fits = (text) => failure('golf', text).detail.fits;
    expect(fits(cards.join(' '))).toEqual([
      'tripeaks',
      'tripeaks-open',
      'golf-tripeaks',
      'elevator',
    ]);
    expect(fits(lined(cards, ROWS, ' '))).toEqual(['tripeaks', 'tripeaks-open']);
    expect(fits(lined(cards, [3, 6, 9, 12, 22], ' '))).toEqual(['golf-tripeaks']);
  });

  test('is not suspected where columns only lack their labels', () => {
    const { message } = failure('golf', clean('golf').replace(/\w+: /g, ''));
    expect(message).toMatch(/^The stock is missing/);
  });
});
