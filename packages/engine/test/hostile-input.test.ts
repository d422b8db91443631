import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as engine from '../src/index.ts';
import { formatBoard, formatPosition, fromRecord, newGame, parsePosition } from '../src/index.ts';
import { damaged, damagedJson, fuzzRuns } from './damage.ts';
import { refusal } from './positions.ts';
import pasted from './reference/pasted-boards.json' with { type: 'json' };
import typed from './reference/typed-boards.json' with { type: 'json' };

const { DECK, GameError, legalMoves, parseDeal, parseMove, play, playAll } = engine;
const { rulesOf, toRecord, variantOf, VARIANTS, view, viewPosition } = engine;

const CARD_WORDS = [
  ...['AS', 'TD', '7h', '10', '0', '1', '7', '24', '99', 'K', 'x', '♠'],
  ...['-', '--', '—', '?', '??', ',', '/', 'Talon:', 'Stock:', 'Waste:'],
];
const HOUSE = { variant: 'golf', rules: { layout: '.#.#.#.#\n\n#.#.#.#.#.#', faceDown: true } };
const CHOICES = [...VARIANTS.map(({ id }) => ({ variant: id })), HOUSE];

/** A text in its usual form, without suits, without spaces, and without labels. */
function listForms(text: string): string[] {
  const ranks = text.replace(/\b([\dTJQKA])[CDHS]\b/g, '$1');
  const [stock = '', waste = '', ...rows] = text.split('\n');
  const unlabelled = [...rows, waste, stock].join('\n').replace(/\w+: /g, '');
  return [text, ranks, text.replaceAll(' ', ''), unlabelled];
}

function writePosition(choice, moves: number): string {
  let game = newGame({ ...choice, deal: 5 });
  while (game.moves.length < moves && legalMoves(game).length > 0)
    game = play(game, legalMoves(game)[0]);
  const { tableau, wastePile, stock } = view(game);
  return formatPosition({
    ...choice,
    tableau: tableau.map(({ card }, slot) => card ?? (game.tableau[slot] && 'unseen')),
    waste: wastePile.filter((card) => card !== 'joker'),
    stock: moves % 2 === 0 ? Array(stock).fill('unseen') : game.stock,
    ranksOnly: false,
  });
}

function damagedFor(samples: { choice: object; text: string }[]) {
  return fc
    .noBias(fc.constantFrom(...samples))
    .chain(({ choice, text }) =>
      fc.tuple(fc.constant(choice), damaged(fc.constant(text), CARD_WORDS)),
    );
}

/** Each input is refused with one of the codes and a whole sentence, or what is read is sound. */
async function fuzz<Input, Read>(
  inputs: fc.Arbitrary<Input>,
  codes: string[],
  read: (input: Input) => Read,
  checkSound: (value: Read, input: Input) => void,
): Promise<void> {
  const runs = fuzzRuns(1500);
  let taken = 0;
  const property = fc.property(inputs, (input) => {
    let value;
    try {
      value = read(input);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      expect(codes).toContain(error.code);
      expect(error.message).not.toMatch(/undefined|NaN|\[object/);
      return;
    }
    taken += 1;
    checkSound(value, input);
  });
  await fc.assert(property, runs);
  // The inputs must reach both sides of the reader.
  expect(taken / runs.numRuns).toBeGreaterThan(0.02);
  expect(taken / runs.numRuns).toBeLessThan(0.95);
}

test('a damaged board is refused with a code, or holds 52 different cards and reads back', async () => {
  const samples = [
    ...CHOICES.flatMap((choice) =>
      listForms(formatBoard(newGame({ ...choice, deal: 5 }))).map((text) => ({ choice, text })),
    ),
    ...[...typed, ...pasted].map(({ variant = 'tripeaks', text }) => ({
      choice: { variant },
      text,
    })),
  ];
  await fuzz(
    damagedFor(samples),
    ['bad-board', 'board-too-long'],
    ([choice, board]) => newGame({ ...choice, board }),
    (game, [choice]) => {
      expect([...game.tableau, ...game.waste, ...game.stock].toSorted()).toEqual(DECK.toSorted());
      expect(newGame({ ...choice, board: formatBoard(game) }).board).toEqual(game.board);
    },
  );
});

test('a damaged position is refused with a code, or repeats no card and reads back', async () => {
  const samples = CHOICES.flatMap((choice) =>
    [0, 6, 15, 40]
      .flatMap((moves) => listForms(writePosition(choice, moves)))
      .map((text) => ({ choice, text })),
  );
  await fuzz(
    damagedFor(samples),
    ['bad-board', 'board-too-long'],
    ([choice, text]) => parsePosition(choice, text),
    (position, [choice]) => {
      const written = formatPosition(position);
      expect(formatPosition(parsePosition(choice, written))).toBe(written);
      const { tableau, waste, stock } = position;
      const cards = [...tableau, ...waste, ...stock].filter((card) => card && card !== 'unseen');
      expect(DECK.filter((card) => cards.includes(card))).toHaveLength(cards.length);
      expect(viewPosition(position).cardsLeft).toBe(tableau.filter(Boolean).length);
    },
  );
});

test('a damaged drawing is refused with a code, or reads back and can be dealt', async () => {
  const drawings = VARIANTS.flatMap(({ drawing }) => [
    drawing,
    drawing.replaceAll('.', ' '),
    drawing.replaceAll('\n', ' / '),
    '```text\n' + drawing + '\n```',
  ]);
  await fuzz(
    damaged(fc.constantFrom(...drawings), ['#', '#.', '.#', '.', '..', '\n#', ' / ', '`', '＃']),
    ['bad-rules'],
    (layout) => newGame({ variant: 'golf', deal: 5, rules: { layout } }),
    (game, layout) => {
      const { drawing, slots } = rulesOf(game.setup);
      expect(slots).toHaveLength(layout.normalize('NFKC').split('#').length - 1);
      expect(rulesOf({ variant: 'golf', rules: { layout: drawing } }).drawing).toBe(drawing);
      const { variant, rules } = game.setup;
      expect(newGame({ variant, rules, board: formatBoard(game) }).board).toEqual(game.board);
    },
  );
});

test('a damaged record is refused with a code, or replays to a game that is stored whole', async () => {
  const games = [
    playAll(newGame({ variant: 'tripeaks', deal: 1, jokers: 1 }), [
      '3C',
      'undo',
      'joker',
      'resign',
    ]),
    playAll(newGame({ ...HOUSE, board: formatBoard(newGame({ ...HOUSE, deal: 2 })) }), ['draw']),
  ];
  await fuzz(
    fc.oneof(...games.map((game) => damagedJson(JSON.stringify(toRecord(game))))),
    ['bad-record', 'newer-record'],
    (text) => fromRecord(JSON.parse(text)),
    (game) => expect(fromRecord(JSON.parse(JSON.stringify(toRecord(game))))).toEqual(game),
  );
});

test('a record with a value that JSON lacks is refused with a code, or replays', async () => {
  const record = toRecord(playAll(newGame({ variant: 'tripeaks', deal: 1 }), ['3C', 'draw']));
  const fields = fc.constantFrom(...Object.keys(record), 'board');
  await fc.assert(
    fc.property(
      fields,
      fc.anything({ withBigInt: true, withNullPrototype: true }),
      (field, value) => {
        const refused = refusal(() => fromRecord({ ...record, [field]: value }));
        expect([undefined, 'bad-record', 'newer-record']).toContain(refused?.code);
      },
    ),
    fuzzRuns(1000),
  );
});

test.each([
  ['a board', (text) => newGame({ variant: 'golf', board: text }), 'board-too-long'],
  ['a deal', parseDeal, 'bad-deal'],
  ['a move', parseMove, 'unknown-move'],
  ['a variant', variantOf, 'unknown-variant'],
])('50 MB given as %s is refused in one short sentence', (_what, read, code) => {
  const refused = refusal(() => read('9'.repeat(50_000_000)));
  expect(refused?.code).toBe(code);
  expect(refused?.message.length).toBeLessThan(200);
});
