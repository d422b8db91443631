import { cardLabel, newGame, view } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { expect, test } from 'vitest';
import { writeTextBoard } from './text-board.ts';

function writeLines(choice) {
  const game = newGame({ ...choice, deal: 1 });
  const lines = writeTextBoard(view(game)).replaceAll('\ufe0e', '').split('\n');
  return { game, lines: lines.slice(1, -3) };
}

test('every hole fits the width of a phone, with each card in its place', () => {
  for (const { variant, rules } of COURSES.flatMap(({ holes }) => holes)) {
    const { lines } = writeLines({ variant, rules });
    const redrawn = lines.map((line) =>
      [...line.matchAll(/[♣♦♥♠]|▒▒/g)].reduce(
        (row, { 0: end, index }) => `${row.padEnd((index + end.length - 3) / 2, '.')}#`,
        '',
      ),
    );
    expect(redrawn.join('\n')).toBe(rules.layout);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(28);
  }
});

test('columns that stand far apart are folded, and none is lost', () => {
  const layout = Array(2).fill('#.#.#.#.#.#.#.....#.....#').join('\n');
  const { game, lines } = writeLines({ variant: 'golf', rules: { layout } });
  expect(lines).toHaveLength(5);
  expect(
    lines
      .join(' ')
      .match(/(10|\w)[♣♦♥♠]/g)
      .sort(),
  ).toEqual(game.tableau.map(cardLabel).sort());
});
