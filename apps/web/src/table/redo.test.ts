import { expect, test } from 'vitest';
import { findRedo } from './redo.ts';

test.each([
  ['nothing, before any undo', '3C draw', null],
  ['the move just undone', '3C draw undo', 'draw'],
  ['the earliest of several undone', '3C draw undo undo', '3C'],
  ['the next, once one is made again', '3C draw undo undo 3C', 'draw'],
  ['nothing, once all are made again', '3C draw undo undo 3C draw', null],
  ['nothing, after another move', '3C draw undo undo 5C', null],
  ['only the new line, once that is undone', '3C draw undo undo 5C undo 5C', null],
])('redo offers %s', (_, moves, redo) => {
  expect(findRedo(moves.split(' '))).toBe(redo);
});
