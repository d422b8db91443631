import { newGame, play, playAll, previewEvents, rulesOf, view } from '@longrun/engine';
import { expect, test } from 'vitest';
import { compareResults, previewScore, resultOf, score, shareOfPar } from './index.ts';
import { statistics, strokesOverPar } from './index.ts';

/** Three columns of four, from the bottom up: ace to four, five to eight and nine to queen. */
const LINE = ['AC', '2C', '3C', '4C', '5C', '6C', '7C', '8C', '9C', 'TC', 'JC', 'QC'];
const SPARE = Array.from('DHS').flatMap((suit) =>
  Array.from('KA23456789TJQ', (rank) => rank + suit),
);
const BOARD = `Talon: ${SPARE.join(' ')}\nFoundations: KC\n4C 3C 2C AC\n8C 7C 6C 5C\nQC JC TC 9C`;

function start(scoring) {
  const rules = { layout: '#.#.#\n'.repeat(4), scoring };
  return newGame({ variant: 'golf', board: BOARD, rules });
}

const total = (scoring, moves) => score(playAll(start(scoring), moves)).total;
const four = LINE.slice(0, 4);

test.each([
  ['strokes', [], -12],
  ['strokes', four, -8],
  ['strokes', ['draw', 'joker', 'AC', 'undo', 'undo'], -14],
  ['strokes', ['joker', 'AC'], -14],
  ['strokes', ['draw', ...LINE], 38],
  ['hogue', ['draw', 'draw'], -10],
  ['hogue', ['draw', 'undo', 'joker'], 0],
  ['hogue', four, 10 + 15],
  ['hogue', LINE, 78 + 15 + 15 + 30],
  ['arcade', ['AC', '2C'], 100 + 300],
  ['arcade', [...four, 'undo', '4C'], 1600 + 500],
  ['arcade', ['joker', ...LINE.slice(8), 'joker', ...four], 1600 + 500 + 1600 + 1000],
  ['arcade', LINE, 14_400 + 6500],
])('%s scores as its table says (%#)', (scoring, moves, expected) => {
  expect(total(scoring, moves)).toBe(expected);
});

test.each(['strokes', 'hogue', 'arcade'])('in %s a view foretells each card’s score', (scoring) => {
  let game = start(scoring);
  for (const card of LINE) {
    const foreseen = previewScore(view(game), score(game), previewEvents(view(game), card));
    game = play(game, card);
    expect(foreseen).toEqual(score(game));
  }
  const loss = { won: false, score: score(game).total + 1 };
  expect(compareResults(game.setup, loss, resultOf(game))).toBeGreaterThan(0);
});

test('a layout in one piece earns nothing for its parts', () => {
  const game = newGame({ variant: 'elevator', deal: 1, rules: { scoring: 'golf' } });
  expect(rulesOf(game.setup).groups).toEqual([]);
  expect(score(game).lines.map(({ kind }) => kind)).not.toContain('groups');
});

test('strokes are set against par by their difference, and have no share', () => {
  const [result, par] = [
    { won: false, score: -3 },
    { won: true, score: 4, exact: true },
  ];
  const { setup } = start('strokes');
  expect([strokesOverPar(setup, result, par), shareOfPar(setup, result, par)]).toEqual([7, null]);
  expect(strokesOverPar(setup, result, { ...par, exact: false })).toBeNull();
  expect(strokesOverPar('golf', result, par)).toBeNull();
});

test('records are kept apart by house rules, however those were typed', () => {
  const game = { variant: 'golf', jokers: 0, undo: true, won: true, longestRun: 5, fresh: true };
  const played = [
    undefined,
    { kings: 'dead' },
    { kings: 'wrap' },
    { faceDown: false, kings: 'dead' },
  ];
  const { variants } = statistics(
    played.map((rules, score) => ({ ...game, rules, score, helped: false, shareOfPar: null })),
  );
  expect(variants.map(({ rules, best }) => [rules, best.score])).toEqual([
    [undefined, 2],
    [{ kings: 'dead' }, 3],
  ]);
});
