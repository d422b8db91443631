import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusal } from '../test/positions.ts';
import { SEEDED } from '../test/random-games.ts';
import { fits, formatBoard, fromRecord, newGame, playAll, rulesKey, rulesOf } from './index.ts';
import { toRecord, variantOf, VARIANTS, view } from './index.ts';

const FIGURE = '.#.....#\n#.#...#.#\n\n#...#.#\n#....#';
const under = (rules, variant = 'golf') => rulesOf({ variant, rules });

describe('a drawing', () => {
  test('covers a card by those of the next row that stand at most a character aside', () => {
    const { slots, groups, tops, stock } = under({ layout: FIGURE });
    const covers = [[2, 3], [4, 5], [], [], [], [], [9], [10], [10], [], []];
    expect(slots.map(({ coveredBy }) => coveredBy)).toEqual(covers);
    expect(groups).toEqual([
      [0, 2, 3],
      [6, 9],
      [7, 8, 10],
      [1, 4, 5],
    ]);
    expect([tops, stock]).toEqual([[0, 1, 6, 7, 8], 40]);
  });

  test.each(VARIANTS.filter(({ stock }) => stock > 0))('of $name deals as $name does', (own) => {
    const other = own.shape === 'columns' ? 'tripeaks' : 'golf';
    const drawn = newGame({ variant: other, deal: 7, rules: { layout: own.drawing } });
    expect(formatBoard(drawn)).toBe(formatBoard(newGame({ variant: own.id, deal: 7 })));
  });

  test.each([
    ['spaces', FIGURE.replaceAll('.', ' ')],
    ['a margin and blank lines', `\n\n${FIGURE.replace(/^/gm, '   ')}  \n...\n`],
    ['Windows line ends and a byte-order mark', `\uFEFF${FIGURE.replaceAll('\n', '\r\n')}`],
    ['a phone’s ellipses', FIGURE.replaceAll('...', '…')],
    ['a chat’s code block', `\`\`\`\n${FIGURE}\n\`\`\``],
  ])('may be typed with %s', (_, layout) => {
    expect(under({ layout })).toBe(under({ layout: FIGURE }));
  });

  test.each([
    ['#.#.#.#.#\n#.##.#.#', 'row 2'],
    ['#.#.#.#.#\n#.#.#.#.#\n#.?', 'row 3'],
    ['#.#.#.#.#\n#\t#', 'row 2'],
    [`#\n${'.#'.repeat(13)}`, 'row 2'],
    ['#.#\n'.repeat(10), 'row 10'],
    [`${'#.'.repeat(7)}\n`.repeat(6), 'row 6'],
    ['#.#.#\n#.#.#\n#.#.#', 'at least 10 cards, but this one has 9'],
    ['', 'has 0'],
    ['#'.repeat(5000), '4096 bytes'],
    [7, 'drawing in text'],
  ])('that is bad is refused by its row or its size (%#)', (layout, cause) => {
    const refused = refusal(() => under({ layout }));
    expect(refused).toEqual({ code: 'bad-rules', message: expect.stringContaining(cause) });
  });

  test('of any marks is refused with a code, or gives a game that its record and board replay', async () => {
    const row = fc.array(fc.constantFrom('#.', '#.', '# ', '.', ' '), { maxLength: 9 });
    const drawings = fc.tuple(fc.array(row, { maxLength: 10 }), fc.constantFrom('', '', '#', '\t'));
    let dealt = 0;
    await fc.assert(
      fc.property(drawings, ([rows, stray]) => {
        const rules = { layout: rows.map((marks) => marks.join('')).join('\n') + stray };
        const refused = refusal(() => under(rules));
        if (refused) return void expect(refused.code).toBe('bad-rules');
        const game = playAll(newGame({ variant: 'golf', deal: ++dealt, rules }), ['draw']);
        expect(fromRecord(JSON.parse(JSON.stringify(toRecord(game))))).toEqual(game);
        expect(newGame({ variant: 'golf', rules, board: formatBoard(game) }).board).toEqual(
          game.board,
        );
      }),
      { ...SEEDED, numRuns: 300 },
    );
    expect(dealt).toBeGreaterThan(50);
  });
});

test.each([
  ['wrap', [true, true, true, true]],
  ['stop', [true, true, false, false]],
  ['dead', [true, false, false, false]],
])('with kings on %s, the ends of the ranks fit as the rules say', (kings, expected) => {
  const pairs = [
    ['KS', 'QH'],
    ['QS', 'KH'],
    ['AS', 'KH'],
    ['KS', 'AH'],
  ];
  expect(pairs.map(([card, top]) => fits(under({ kings }), card, top))).toEqual(expected);
  expect(fits(under({ kings }), 'KS', 'joker')).toBe(true);
});

test('covered cards lie as the house says, whatever the variant', () => {
  const states = (variant, faceDown) =>
    view(newGame({ variant, deal: 1, rules: { faceDown } })).tableau[0].state;
  expect([states('golf', true), states('tripeaks', false)]).toEqual(['face-down', 'covered']);
});

test('rules that change nothing leave the plain game, with a record of version 1', () => {
  const { drawing: layout } = variantOf('tripeaks');
  const rules = { layout, faceDown: true, kings: 'wrap', scoring: 'peaks' };
  const game = newGame({ variant: 'tripeaks', deal: 1, rules });
  expect(game).toEqual(newGame({ variant: 'tripeaks', deal: 1 }));
  expect([toRecord(game).version, rulesKey(game.setup)]).toEqual([1, 'tripeaks']);
});

test('a game keeps its rules when the object that named them changes', () => {
  const rules = { kings: 'dead' };
  const game = newGame({ variant: 'golf', deal: 1, rules });
  rules.kings = 'stop';
  expect([rulesOf(view(game)).kings, under(rules).kings]).toEqual(['dead', 'stop']);
});

test.each([
  [{ kings: 'alive' }, 'golf', 'wrap, stop, dead'],
  [{ scoring: 'vegas' }, 'golf', 'strokes, hogue, arcade'],
  [{ faceDown: 'yes' }, 'golf', 'true or false'],
  [{ king: 'dead' }, 'golf', 'no house rule called “king”'],
  ['dead', 'golf', 'an object'],
  [{ scoring: 'hogue' }, 'golf', 'this layout has 5'],
  [{ kings: 'dead' }, 'black-hole', 'takes no house rules'],
])('bad rules are refused with their cause (%#)', (rules, variant, cause) => {
  const refused = refusal(() => newGame({ variant, deal: 1, rules }));
  expect(refused).toEqual({ code: 'bad-rules', message: expect.stringContaining(cause) });
});
