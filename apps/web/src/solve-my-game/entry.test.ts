import { newGame, parsePosition, rankOf, VARIANTS, viewPosition } from '@longrun/engine';
import { formatBoard, formatPosition } from '@longrun/engine';
import { expect, test } from 'vitest';
import { markGone, resizeStock, writeCell } from './edit-entry.ts';
import { beginEntry, copyPosition, fillLastCard, findFifth, listInOrder } from './entry.ts';
import { followSteps } from './follow.ts';

const PEAKS = { variant: 'tripeaks' } as const;
const DEAL = copyPosition(parsePosition(PEAKS, formatBoard(newGame({ ...PEAKS, deal: 1 }))));

test('the last card fills itself, and follows a correction', () => {
  const lacking = writeCell(DEAL, 51, 'unseen');
  expect(fillLastCard(lacking)).toEqual(DEAL.cells);
  const swapped = fillLastCard(writeCell(lacking, 0, DEAL.cells[51]));
  expect([swapped[0], swapped[51]]).toEqual([DEAL.cells[51], DEAL.cells[0]]);
  expect(fillLastCard(writeCell(lacking, 0, 'unseen')).at(-1)).toBe('unseen');
});

test('a card that has gone takes those over it, and what comes into sight is asked for', () => {
  const entry = markGone(beginEntry(PEAKS, true), 3);
  const find = (state) => [...entry.cells.keys()].filter((cell) => entry.cells[cell] === state);
  expect(find('gone')).toEqual([3, 9, 10, 18, 19, 20]);
  expect(markGone(markGone(entry, 21), 4).cells[0]).toBe('blank');
  const restored = writeCell(entry, 18, 7).cells;
  expect([3, 9, 10, 18].map((cell) => restored[cell])).toEqual(['blank', 'blank', 'gone', 7]);
});

test('a shorter stock loses its unknown cards first, then those already drawn', () => {
  expect(resizeStock(DEAL, 2).cells.slice(29)).toEqual(DEAL.cells.slice(-2));
  expect(resizeStock(writeCell(beginEntry(PEAKS, false), 29, 7), 2).cells.slice(29)).toEqual([
    7,
    'blank',
  ]);
});

test('a correction keeps the moves that still hold, and drops the rest', () => {
  const { tableau } = newGame({ ...PEAKS, deal: 1 });
  const steps = ['3C', '4C', '5C'].map((card) => ({ moved: tableau.indexOf(card) }));
  const played = { ...DEAL, steps };
  expect(followSteps(played).position.waste.slice(1).map(rankOf)).toEqual([3, 4, 5]);
  const other = DEAL.cells.lastIndexOf(12);
  const corrected = writeCell(writeCell(played, steps[1].moved, 12), other, 4);
  expect(followSteps(corrected).steps).toEqual(steps.slice(0, 1));
});

test.each(VARIANTS)(
  'whatever is tapped into $name is a position that the engine reads',
  (rules) => {
    let seed = 14;
    const pick = (count) => (seed = (seed * 48271) % 2147483647) % count;
    let entry = beginEntry({ variant: rules.id }, true);
    let checked = 0;
    for (let tap = 0; tap < 150; tap++) {
      const order = listInOrder(entry).filter((cell) => cell !== rules.slots.length);
      const blank = entry.cells.indexOf('blank');
      const cell = blank >= 0 ? blank : order[pick(order.length)];
      const next = pick(6) > 0 ? writeCell(entry, cell, pick(13) + 1) : markGone(entry, cell);
      if (!findFifth(next)) entry = next;
      if (findFifth(next) || entry.cells.includes('blank')) continue;
      const { position } = followSteps(entry);
      const text = formatPosition(position);
      expect(formatPosition(parsePosition(rules, text))).toBe(text);
      expect(viewPosition(position).stock).toBe(position.stock.length);
      checked += 1;
    }
    expect(checked).toBeGreaterThan(0);
  },
);
