import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusal } from '../test/positions.ts';
import { formatBoard, MAX_BOARD_BYTES, newGame } from './index.ts';

const TYPED = JSON.parse(
  readFileSync(new URL('../test/reference/typed-boards.json', import.meta.url), 'utf8'),
);
const clean = (variant, deal = 3) => formatBoard(newGame({ variant, deal }));
const read = (variant, board) => formatBoard(newGame({ variant, board }));
const SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };
const withSuits = (text, write) =>
  text.replace(/\b(\w)([CDHS])\b/g, (_, rank, suit) => write(rank, SYMBOLS[suit]));

test.each(TYPED.filter((typed) => typed.sameAsDeal))(
  'a $variant board with $form is read',
  (typed) => {
    expect(read(typed.variant, typed.text)).toBe(clean(typed.variant, typed.sameAsDeal));
  },
);

test.each(TYPED.filter((typed) => typed.errorNames))(
  'a $variant board with $form names $errorNames',
  (typed) => {
    expect(refusal(() => read(typed.variant, typed.text))?.message).toContain(typed.errorNames);
  },
);

test.each([
  ['emoji suits', (text) => withSuits(text, (rank, suit) => `${rank}${suit}\ufe0f`)],
  ['a space before the suit', (text) => withSuits(text, (rank, suit) => `${rank} ${suit}`)],
  [
    'no space between cards',
    (text) => withSuits(text, (rank, suit) => rank + suit).replaceAll(' ', ''),
  ],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['semicolons', (text) => text.replaceAll(' ', ';')],
  ['tabs', (text) => text.replaceAll(' ', '\t')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['quoted cells', (text) => text.replace(/\S+/g, '"$&"').replaceAll(' ', ',')],
  ['bare carriage returns', (text) => text.replaceAll('\n', '\r')],
  ['a code fence', (text) => `\`\`\`\n${text}\n\`\`\``],
  ['Stock and Waste', (text) => text.replace('Talon', 'STOCK').replace('Foundations', 'waste')],
  ['Foundation', (text) => text.replace('Foundations:', 'Foundation :')],
  ['a dated title', (text) => `Golf: AS played on 12/25/2026\n\n${text}`],
  ['a title that begins like a label', (text) => `Waste of a lunch hour\n${text}`],
  ['a title that could be cards run together', (text) => `Jacks\nStock: ASKS\n0D\n${text}`],
  ['the labels last', (text) => text.replace(/^((?:.*:.*\n)+)([^]*)$/, '$2\n$1')],
])('a board with %s is the same board', (_form, retype) => {
  for (const variant of ['golf', 'tripeaks', 'black-hole', 'all-in-a-row']) {
    expect(read(variant, retype(clean(variant)))).toBe(clean(variant));
  }
});

test.each(['black-hole', 'all-in-a-row'])('%s needs no waste line', (variant) => {
  expect(read(variant, clean(variant).replace(/.*\n/, ''))).toBe(clean(variant));
});

test.each([
  ['golf', '', 'The board is empty.'],
  ['golf', 'hello', '“hello” on line 1 is not a card'],
  ['golf', clean('golf').replace('2S', '??'), 'Every card is needed'],
  [
    'golf',
    clean('golf').replace('3D\n', '\n3D '),
    'Line 3 has 6 cards, but column 1 of Golf has 7.',
  ],
  [
    'golf',
    clean('golf').replace(/\n.*$/, ''),
    'has 4 such lines. Missing: 2S, 4H, 5D, 6D, 6S, 9C, JH.',
  ],
  ['golf', clean('golf').replace(/.*\n/, ''), 'The stock is missing'],
  ['golf', `${clean('golf')}\nWaste:`, 'Line 8 gives the waste a second time.'],
  ['golf', clean('golf-classic'), 'Golf has 5 columns, one to a line, but this board has 7'],
  ['black-hole', clean('golf'), 'Black Hole starts with “Foundations: AS”.'],
  ['all-in-a-row', clean('black-hole'), 'the waste of All in a Row has none'],
])('a wrong %s board is told its fault (%#)', (variant, board, message) => {
  expect(refusal(() => read(variant, board))).toEqual({
    code: 'bad-board',
    message: expect.stringContaining(message),
  });
});

test('the limit on board text counts bytes', () => {
  const full = clean('golf').padEnd(MAX_BOARD_BYTES);
  expect(read('golf', full)).toBe(clean('golf'));
  expect(refusal(() => read('golf', `${full.slice(0, -1)}\u00a0`))?.code).toBe('board-too-long');
});
