// The maker's grid: a drawing at the largest size that the rules allow, margins and all.
import { LAYOUT_LIMITS } from '@longrun/engine';

/** A card stands on one of these, and reaches half way over the next on either side. */
export const COLUMNS = 2 * LAYOUT_LIMITS.width - 1;

/** A line for each row, with `#` where a card stands and `.` elsewhere. */
export type Grid = readonly string[];

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export type Tap =
  | { readonly did: 'placed' | 'removed' | 'moved'; readonly grid: Grid; readonly at: Cell }
  | { readonly did: 'no-room' | 'full' };

export const BLANK: Grid = Array<string>(LAYOUT_LIMITS.rows).fill('.'.repeat(COLUMNS));

export function hasCard(grid: Grid, { row, column }: Cell): boolean {
  return grid[row]?.[column] === '#';
}

/** In the order of a layout's slots. */
export function listCards(grid: Grid): Cell[] {
  return grid.flatMap((marks, row) =>
    Array.from(marks.matchAll(/#/g), ({ index }) => ({ row, column: index })),
  );
}

/** The cards half a card to either side, which leave no room for one here. */
export function listNeighbours(grid: Grid, { row, column }: Cell): Cell[] {
  return [column - 1, column + 1]
    .map((beside) => ({ row, column: beside }))
    .filter((cell) => hasCard(grid, cell));
}

/** A layout's drawing, in the middle of the grid. */
export function centreDrawing(drawing: string): Grid {
  const rows = drawing.split('\n');
  const margin = '.'.repeat((COLUMNS - Math.max(...rows.map(({ length }) => length))) / 2);
  const top = Math.floor((BLANK.length - rows.length) / 2);
  return BLANK.map((_, row) => (margin + (rows[row - top] ?? '')).padEnd(COLUMNS, '.'));
}

function mark(grid: Grid, { row, column }: Cell, sign: '#' | '.'): Grid {
  return grid.map((marks, at) =>
    at === row ? marks.slice(0, column) + sign + marks.slice(column + 1) : marks,
  );
}

function place(grid: Grid, at: Cell): Tap {
  if (at.column < 0 || at.column >= COLUMNS || listNeighbours(grid, at).length > 0)
    return { did: 'no-room' };
  if (listCards(grid).length >= LAYOUT_LIMITS.mostCards) return { did: 'full' };
  return { did: 'placed', grid: mark(grid, at, '#'), at };
}

/**
 * A cell beside a card is half under it. `side` is the half that a finger touched: on the card it
 * removes it, and off it places the next. A key has no side, and moves the card to the cell.
 */
export function tapGrid(grid: Grid, cell: Cell, side: -1 | 0 | 1): Tap {
  const leaning = { row: cell.row, column: cell.column + side };
  const touched = [cell, leaning].find((each) => hasCard(grid, each));
  if (touched) return { did: 'removed', grid: mark(grid, touched, '.'), at: touched };
  const [neighbour, other] = listNeighbours(grid, cell);
  if (!neighbour) return place(grid, cell);
  if (side !== 0 || other) return place(grid, leaning);
  return { did: 'moved', grid: mark(mark(grid, neighbour, '.'), cell, '#'), at: cell };
}
