import { LAYOUT_LIMITS, rulesOf, VARIANTS } from '@longrun/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLANK, centreDrawing, COLUMNS, listCards, tapGrid } from './grid.ts';
import { findRange } from './odds.ts';

/** What a tap in a row makes of it. */
function tapRow(marks, column, side) {
  const tap = tapGrid([marks.padEnd(COLUMNS, '.')], { row: 0, column }, side);
  return tap.grid?.[0].replace(/\.+$/, '') ?? tap.did;
}

test('a finger removes the card that it touches, and beside a card places the next', () => {
  expect([tapRow('..#', 2, 1), tapRow('..#', 3, -1), tapRow('..#', 1, 1)]).toEqual(['', '', '']);
  expect([tapRow('..#', 3, 1), tapRow('..#', 1, -1)]).toEqual(['..#.#', '#.#']);
  expect(tapRow('..#', 5, -1)).toBe('..#..#');
});

test('a key on the edge of a card slides it over by half a card', () => {
  expect([tapRow('..#', 3, 0), tapRow('..#', 1, 0)]).toEqual(['...#', '.#']);
});

test('half a gap, between cards or at the border, is no room for a card', () => {
  expect([tapRow('#..#', 1, 1), tapRow('#.#', 1, 0), tapRow('.#', 0, -1)]).toEqual(
    Array(3).fill('no-room'),
  );
});

test('no taps make a layout that the rules refuse, and the forty-first card is turned down', async () => {
  const tap = fc.noBias(fc.tuple(fc.nat(8), fc.nat(COLUMNS - 1), fc.constantFrom(-1, 0, 1)));
  const answers = new Set();
  await fc.assert(
    fc.property(fc.array(tap, { minLength: 150, maxLength: 150 }), (taps) => {
      let grid = BLANK;
      for (const [row, column, side] of taps) {
        const answer = tapGrid(grid, { row, column }, side);
        answers.add(answer.did);
        grid = answer.grid ?? grid;
        const { length } = listCards(grid);
        if (length < LAYOUT_LIMITS.fewestCards) continue;
        const { slots } = rulesOf({ variant: 'golf', rules: { layout: grid.join('\n') } });
        expect(slots).toHaveLength(length);
      }
    }),
    { seed: 13, numRuns: 5 },
  );
  expect(answers).toContain('full');
});

test('a layout put on the grid is the same layout', () => {
  for (const { id, drawing } of VARIANTS.filter(({ stock }) => stock > 0)) {
    const layout = centreDrawing(drawing).join('\n');
    expect(rulesOf({ variant: id, rules: { layout } }).house).toBeUndefined();
  }
});

test('the likely range is wide for few deals, and takes in the undecided ones', () => {
  expect([findRange(0, 10), findRange(10, 10), findRange(100, 200)]).toEqual([
    [0, 28],
    [72, 100],
    [43, 57],
  ]);
  expect(findRange(100, 200, 20)).toEqual([43, 67]);
});
