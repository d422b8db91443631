// The library keeps English of its own for programs. It must say what the catalogues say.
import { readFileSync } from 'node:fs';
import { Message, parse } from '@fluent/syntax';
import * as engine from '@longrun/engine';
import { score } from '@longrun/scoring';
import * as solver from '@longrun/solver';
import { expect, test } from 'vitest';
import { writeReason } from '../../solver/src/hint/reason-text.ts';
import * as words from '../src/index.ts';

const { DECK, VARIANTS, formatBoard, fromRecord, newGame, playAll, toRecord, view } = engine;

function listIds(...subjects: string[]): string[] {
  return subjects
    .map((name) => readFileSync(new URL(`../messages/en/${name}.ftl`, import.meta.url), 'utf8'))
    .flatMap((source) => parse(source, {}).body)
    .flatMap((entry) => (entry instanceof Message ? [entry.id.name] : []));
}

const golf = newGame({ variant: 'golf', deal: 3 });
const board = formatBoard(golf);
const peaks = formatBoard(newGame({ variant: 'tripeaks', deal: 3 }));
const kingOnWaste = { ...newGame({ variant: 'golf-classic', deal: 1 }), waste: ['KH'] };
const read =
  (text, variant = 'golf') =>
  () =>
    newGame({ variant, board: text });
const deal = (options) => () => newGame({ variant: 'golf', deal: 3, ...options });
const move =
  (moves, options = {}) =>
  () =>
    playAll(deal(options)(), moves);
const open = (fields) => () => fromRecord({ ...toRecord(golf), ...fields });

const position = (text) => () => engine.resumeGame(engine.parsePosition('tripeaks', text));

const FAULTS = [
  ...['AC', '4H', 'JD', '8H'].map((card) => () => playAll(kingOnWaste, [card])),
  move(Array(17).fill('draw')),
  move(['joker'], { jokers: 0 }),
  move(['joker', 'joker']),
  move(['undo'], { undo: false }),
  move(['undo']),
  move(['resign', 'draw']),
  move([...solver.bestScore(golf).moves, 'draw']),
  move([...Array(1000).fill(['draw', 'undo']).flat(), 'draw']),
  ...['fly', undefined, [], {}, 'x'.repeat(99)].map((text) => () => engine.parseMove(text)),
  ...[{ variant: 'chess' }, { deal: -1000 }, { board }, { jokers: 2 }, { undo: 'yes' }].map(deal),
  deal({ variant: 'black-hole', jokers: 1 }),
  () =>
    playAll({ ...kingOnWaste, setup: { ...kingOnWaste.setup, variant: 'golf-dead-king' } }, ['AC']),
  () =>
    playAll(
      {
        ...kingOnWaste,
        setup: { ...kingOnWaste.setup, variant: 'golf-relaxed', rules: { kings: 'stop' } },
      },
      ['AC'],
    ),
  ...[7, { odd: 1 }, { faceDown: 1 }, { kings: 1 }, { scoring: 1 }, { scoring: 'hogue' }].map(
    (rules) => deal({ rules }),
  ),
  ...[
    7,
    '#'.repeat(5000),
    '?',
    '#\t#',
    '##',
    '#',
    '#\n'.repeat(10),
    '#.'.repeat(14),
    '#.#.#.#.#\n'.repeat(9),
  ].map((layout) => deal({ rules: { layout } })),
  deal({ variant: 'black-hole', rules: { kings: 'dead' } }),
  ...['#.'.repeat(10), '#.#\n'.repeat(5)].flatMap((layout) => {
    const text = formatBoard(deal({ rules: { layout } })());
    return [text.slice(0, -3), text.replace(/ (..)$/, '\n$1')].map((typed) =>
      deal({ deal: undefined, board: typed, rules: { layout } }),
    );
  }),
  () =>
    solver.winnableDeal(
      {
        variant: 'golf',
        rules: { layout: '#.#.#.#.#\n.#.#.#.#\n'.repeat(4) + '..#.#.#', kings: 'dead' },
      },
      { from: 1 },
    ),
  () => solver.solve(golf, { shortest: 1 }),
  () => fromRecord(null),
  ...[{ version: 2 }, { version: 0 }, { deal: undefined }, { undo: null }, { moves: 1 }].map(open),
  ...[{ moves: Array(2002).fill('draw') }, { moves: ['undo'] }].map(open),
  () => solver.dailyOptions('black-hole'),
  () => solver.challenge(0),
  () => solver.meets(engine.newGame({ variant: 'golf', deal: 1 }), null as never),
  () => solver.puzzle(0),
  () => solver.findPuzzle(NaN, 1),
  () => solver.dailyDate(NaN),
  () => solver.dailyClosesAt('soon'),
  () => solver.dailyDeal('', 'golf', '2031-01-02'),
  () => solver.solve(golf, { budget: -1 }),
  () => solver.solve(golf, { useJokers: 1 }),
  () => solver.winnableDeal('golf', { difficulty: 'odd' }),
  () => solver.hint(golf),
  ...[{ goal: 'fun' }, { stock: ['7H'] }].map((options) => () => solver.hint(view(golf), options)),
  ...['', 7, ' '.repeat(5000), 'hello', '7 7 7 X', '7 7 7 7 7', 'Talon: 7H 8S'].map((text) =>
    read(text),
  ),
  ...['??', '--', '6S', '5C', ''].map((text) => read(board.replace('2S', text))),
  ...['Talon: 16', '', 'Talon:'].map((text) => read(board.replace(/.*/, text))),
  ...['Waste:', 'Stock:', '30'].map((text) => read(`${board}\n${text}`)),
  read(board.replace(/Foundations.*/, '')),
  read(board.replace(/(\n.*){4}$/, '')),
  read(peaks.replace(/\n.*$/, ''), 'tripeaks'),
  read(peaks.slice(0, -3), 'tripeaks'),
  read(`${'\n'.repeat(1200)}hello`),
  ...['7H', '7H 8S'].map((text) => read(text, 'tripeaks')),
  ...['golf', 'black-hole'].map((variant) => read(DECK.slice(0, 51).join(' '), variant)),
  read(board.slice(0, -3), 'black-hole'),
  ...VARIANTS.slice(3).map(({ id }) => read(peaks, id)),
  ...['--', '??', ''].map((text) => position(peaks.replace('KC', text))),
  ...['Talon: 2', 'Talon: 30'].map((text) => position(peaks.replace(/.*/, text))),
  ...['??', '?? AC'].map((text) => position(peaks.replace('AC', text))),
  position(peaks.replace('8D', '??')),
  position('--'),
];

test('every reason of an error has a sentence, the same as its message', async () => {
  const reasons = new Set<string>();
  for (const cause of FAULTS) {
    const error = await Promise.try(cause).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(engine.GameError);
    expect(words.explainError(JSON.parse(JSON.stringify(error.detail)))).toBe(error.message);
    expect(words.explainRefusal(error)).toBe(error.message);
    reasons.add(error.detail.reason);
  }
  // The compiler checks that every reason has a message; this, that every message was tried.
  const parts =
    /^(given-.*|no-positions|found-cards|card-twice-on-line|own-layout|own-line-count|lines-wanted|with-missing)$/;
  const ids = listIds('refusals', 'errors', 'boards').filter((id) => !parts.test(id));
  expect([...reasons].sort()).toEqual(ids.sort());
});

test('an error made without a detail is explained by its own message', () => {
  expect(words.explainError(new engine.GameError('bad-options', 'Mine.').detail)).toBe('Mine.');
});

const REASONS = listIds('hints').filter((id) => !id.startsWith('stop'));

test.each(REASONS)('the hint’s reason %s has the solver’s own sentence', (reason) => {
  for (const count of [1, 2]) {
    const cards = ['TS', '9H', '8D'].slice(0, 2 * count - 1);
    const card = reason.startsWith('card') ? { card: 'JC' } : {};
    const detail = { reason, ...card, cards, count, useful: 5, unseen: 12 };
    expect(words.explainHint(detail)).toBe(writeReason(detail));
  }
});

test('each hint of a game is explained by its detail alone', () => {
  let game = newGame({ variant: 'tripeaks', deal: 1, jokers: 1 });
  for (let hint; (hint = solver.hint(view(game))); game = engine.play(game, hint.move)) {
    expect(words.explainHint(JSON.parse(JSON.stringify(hint.detail)))).toBe(hint.reason);
  }
  expect(game.moves.length).toBeGreaterThan(20);
});

test('where the coach stops, the words say what it turned down', () => {
  const explain = (legalMoves) => words.explainNoHint({ ...view(golf), legalMoves });
  expect(explain(['draw', 'joker'])).toMatch(/^Finish here: drawing/);
  expect(explain(['joker'])).toMatch(/^Finish here: a joker/);
  expect(explain([])).toBe('No move from here would help.');
});

test('cards, variants and score lines have the library’s names', () => {
  expect(DECK.map(words.nameCard)).toEqual(DECK.map(engine.cardName));
  for (const { id, name, summary } of VARIANTS) {
    expect([words.nameVariant(id), words.summarizeVariant(id)]).toEqual([name, summary]);
  }
  const layout = '#.#.#\n#.#.#\n#.#.#\n#.#';
  const house = engine.SCHEME_IDS.map((scoring) => ({
    variant: 'golf',
    rules: { layout, scoring },
  }));
  for (const choice of [...VARIANTS.map(engine.toRulesChoice), ...house]) {
    for (const { kind, label } of score(newGame({ ...choice, deal: 1 })).lines) {
      expect(words.nameScoreLine(kind, choice)).toBe(label);
    }
  }
});
