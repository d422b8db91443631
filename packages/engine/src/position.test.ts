import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomGames, SEEDED } from '../test/random-games.ts';
import { refusal } from '../test/positions.ts';
import pasted from '../test/reference/pasted-boards.json' with { type: 'json' };
import * as engine from './index.ts';
import { formatPosition, newGame, parsePosition, resumeGame, viewPosition } from './index.ts';

const { toRulesChoice, fromRecord, playAll, toRecord, VARIANTS, view } = engine;

const PEAKS = `Talon: 19
Foundations: 5C
?? ?? ??
?? ?? ?? ?? ?? ??
?? ?? 7D ?? ?? ?? ?? ?? ??
KH TS -- -- 9D 2C -- 7S AH QD`;

const GOLF = `Talon: 4S 5S 5C
Foundations: 3C 2S 3D
KC 8H 9D QD 6H AS --
2D TH JS -- -- -- --
-- -- -- -- -- -- --
7H 7D 8S TS AD AC TD
6S JH 9C 5D 4H 6D --`;

const read = (text, variant = 'tripeaks') => parsePosition(variant, text);
const ranks = (text) => text.replace(/\b([\dTJQKA])[CDHS]\b/g, '$1');
const unlabelled = `${PEAKS.split('\n').slice(2).join('\n')}\n5C\n19`;

test('a position gives what is known, and the coach’s view of it', () => {
  const position = read(PEAKS);
  expect(position).toMatchObject({ waste: ['5C'], stock: Array(19).fill('unseen') });
  expect(position.tableau.slice(17, 22)).toEqual(['unseen', 'KH', 'TS', null, null]);
  expect(viewPosition(position)).toMatchObject({ cardsLeft: 25, stock: 19, legalMoves: ['draw'] });
  expect(viewPosition(read(PEAKS.replace('??', '6H'))).tableau.slice(0, 2)).toEqual([
    { state: 'covered', card: '6H' },
    { state: 'face-down', card: null },
  ]);
});

describe('a position is read the same', () => {
  test.each([
    ['in lower case with commas', PEAKS.toLowerCase().replaceAll(' ', ', ')],
    ['with symbols and tens', PEAKS.replace('TS', '10♠️').replace('KH', 'K ♥')],
    [
      'under a title, with CRLF',
      `\ufeffStuck on level 12\r\n\r\n${PEAKS.replaceAll('\n', '\r\n')}`,
    ],
    ['with the dashes that a phone makes', PEAKS.replaceAll('--', '—')],
    ['with single marks', PEAKS.replaceAll('--', '-').replaceAll('??', '?')],
    ['with its cards run together', PEAKS.replace(/(?<!:) /g, '')],
    ['with hyphens between its cards', PEAKS.replace('KH TS', 'KH - TS')],
    ['with a word after the stock’s size', PEAKS.replace('Talon: 19', 'Stock: 19 cards left')],
    [
      'with a mark for each card of the stock',
      PEAKS.replace('19', '-- '.repeat(4) + '?? '.repeat(19)),
    ],
    ['without labels', unlabelled],
    ['without labels, on one line', unlabelled.replaceAll('\n', ' ')],
    [
      'without labels, and with counts',
      `28\n${unlabelled.replace('5C\n19', `20\n5C${' ??'.repeat(19)}`)}`,
    ],
  ])('%s', (_form, text) => expect(formatPosition(read(text))).toBe(PEAKS));

  test.each([
    ['alone', ranks(PEAKS)],
    ['with one suit', PEAKS.replace(/\b([\dTJQKA])[CDH]\b/g, '$1S')],
    ['with 0 and 1', ranks(PEAKS).replace('K T', 'K 0').replace('A Q', '1 Q')],
    ['run together', ranks(PEAKS).replace(/(?<!:) /g, '')],
    ['one letter each', ranks(PEAKS).replace(/([?-])\1 ?/g, '$1')],
    ['without labels', ranks(unlabelled)],
  ])('by ranks %s', (_form, text) => expect(formatPosition(read(text))).toBe(ranks(PEAKS)));
});

test('a lone number is the size of the stock, and a last card by rank follows a mark', () => {
  const stock = (text) => read(ranks(GOLF).replace(/.*/, text), 'golf').stock;
  expect(stock('Talon: 7')).toHaveLength(7);
  expect(stock('Talon: -- 7')).toEqual(['7H']);
  expect(['Talon:', 'Talon: 0', 'Talon: -'].flatMap(stock)).toEqual([]);
});

test('in a run of 52 ranks, each mark is one card', () => {
  const { tableau, stock } = read(`${'?'.repeat(18)}KT34927AQ8523456789${'?'.repeat(15)}`);
  expect([tableau.lastIndexOf('unseen'), stock.length]).toEqual([17, 23]);
});

test('a few cards that happen to share a suit keep it', () => {
  const text = `Talon: 0\nWaste: 8S\n7S -- --\n${[6, 9, 10].map((n) => '-- '.repeat(n)).join('\n')}`;
  expect(viewPosition(read(text)).legalMoves).toEqual(['7S']);
});

test('every board is a position', () => {
  for (const { variant = 'tripeaks', text } of pasted.filter((each) => !('errorNames' in each))) {
    const game = newGame({ variant, board: text });
    expect(resumeGame(read(text, variant)).board).toEqual(game.board);
  }
});

test('a house layout has positions too', () => {
  const rules = { layout: '#.#.#.#.#\n.#.#.#.#\n..#...#', scoring: 'strokes' };
  const text = 'Talon: 40\nFoundations: 4\n?? ?? ?? ?? ??\n2 3 ?? ??\n-- 5';
  const shown = viewPosition(parsePosition({ variant: 'golf', rules }, text));
  expect(shown).toMatchObject({ rules, legalMoves: ['3C', '5C', 'draw'] });
});

test.each([
  [PEAKS.replace('?? 7D', '-- 7D'), 'Card 2 on line 5 cannot have gone'],
  [PEAKS.replace('7D', '??'), 'Card 3 on line 5 cannot be unseen'],
  [ranks(PEAKS).replace('?? ?? ??', '7 7 7'), 'Line 6 has a fifth seven'],
  [PEAKS.replace('5C', '7D'), '7D, the seven of diamonds, appears twice, on lines 2 and 5'],
  [PEAKS.replace('19', '24'), 'Line 1 gives the stock 24 cards, but it holds at most 23'],
  [PEAKS.replace('5C', '??'), 'Line 2 must give the waste’s top card'],
  [PEAKS.replace('5C', '--'), 'Line 2 must give the waste’s top card'],
  [PEAKS.replace('19', '23').replace('5C', '2H 3H 4H 5H 6H'), 'waste 5 cards, but only 4'],
  [PEAKS.replace('-- -- ', ''), 'Line 6 has 8 cards of 10. Write --'],
  [unlabelled.replace('-- -- ', ''), 'Line 4 has 8 cards of 10'],
  [ranks(unlabelled).replace('7 ??', '7'), 'Line 3 has 8 cards of 9'],
  [PEAKS.replace('QD', 'QX'), '“QX” on line 6 is not a card'],
  [PEAKS.replace('Talon: 19\n', ''), 'The stock is missing'],
  ['?? ?? -- 7H 8S', 'This position has 5 cards, but needs the 28'],
  [engine.DECK.slice(1).join(' '), 'This board has 51 cards'],
  [GOLF, 'This board fits Golf, not Tri Peaks'],
  ['-- '.repeat(2000), 'at most 4096 bytes'],
])('an impossible position is refused by its card or line: %#', (text, message) => {
  expect(refusal(() => read(text))?.message).toContain(message);
});

test('a known position goes on as a game, whose record never replays as another', () => {
  const game = playAll(resumeGame(read(GOLF, 'golf')), ['draw', 'draw', '6D', 'undo']);
  expect(view(game)).toMatchObject({ waste: '5S', stock: 1, cardsLeft: 22 });
  expect(game.tableau).toEqual(read(GOLF, 'golf').tableau);
  expect(refusal(() => fromRecord(toRecord(game)))?.code).toBe('bad-record');
  expect(refusal(() => resumeGame(read(PEAKS)))?.message).toContain('36 cards unseen');
});

test.each(VARIANTS)('any position of $name is read back as it was written', async (variant) => {
  const property = fc.property(randomGames(variant), fc.nat(), (games, pick) => {
    const game = games[pick % games.length];
    fc.pre(!game.waste.includes('joker'));
    const { tableau, legalMoves, cardsLeft } = view(game);
    const hides = pick % 2 === 0;
    const position = {
      ...toRulesChoice(variant),
      tableau: hides
        ? tableau.map((s, slot) => s.card ?? (game.tableau[slot] && 'unseen'))
        : game.tableau,
      waste: pick % 3 === 0 ? game.waste : game.waste.slice(-1),
      stock: hides ? game.stock.map(() => 'unseen') : game.stock,
      ranksOnly: false,
    };
    expect(parsePosition(variant, formatPosition(position))).toEqual(position);
    const byRank = formatPosition({ ...position, ranksOnly: true });
    expect(formatPosition(parsePosition(variant, byRank))).toBe(byRank);
    const moves = legalMoves.filter((move) => move !== 'joker');
    expect(viewPosition(position)).toMatchObject({ legalMoves: moves, cardsLeft });
  });
  await fc.assert(property, { ...SEEDED, numRuns: 12 });
});
