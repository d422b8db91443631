/** A place in the tableau. Slots are numbered in dealing order. */
export interface Slot {
  /** Distance from the left edge, in card widths. */
  readonly x: number;
  /** 0 is the top row. A card lies over those of the rows above. */
  readonly row: number;
  /** The slots that must be empty before this one is exposed. */
  readonly coveredBy: readonly number[];
}

export interface Layout {
  /** What to call its parts: `drawn` is anything but equal columns or whole pyramids. */
  readonly shape: 'peaks' | 'columns' | 'drawn';
  readonly slots: readonly Slot[];
  /** The slots on each line of board text: each of equal columns, or else each row with a card. */
  readonly lines: readonly (readonly number[])[];
  /** The slots of each unconnected part, from the left. A layout in one piece has none. */
  readonly groups: readonly (readonly number[])[];
  /** The slots that cover nothing. */
  readonly tops: readonly number[];
  /** A line for each row, with `#` for a card and `.` for a gap of half a card. */
  readonly drawing: string;
}

function findIndexes<T>(slots: readonly T[], test: (slot: T, index: number) => boolean): number[] {
  // Every variant is laid out as a page starts, and `flatMap` is several times slower at this.
  return slots.map((slot, index) => (test(slot, index) ? index : -1)).filter((index) => index >= 0);
}

function findGroups(slots: readonly Slot[]): number[][] {
  let parts = slots.map((_, slot) => [slot]);
  slots.forEach(({ coveredBy }, slot) => {
    const touching = parts.filter((part) => [slot, ...coveredBy].some((own) => part.includes(own)));
    parts = [...parts.filter((part) => !touching.includes(part)), touching.flat()];
  });
  const findLeft = (part: number[]): number => Math.min(...part.map((slot) => slots[slot]?.x ?? 0));
  for (const part of parts) part.sort((a, b) => a - b);
  parts.sort((a, b) => findLeft(a) - findLeft(b) || (a[0] ?? 0) - (b[0] ?? 0));
  return parts.length > 1 ? parts : [];
}

function findShape(rows: string[], slots: Slot[], tops: number[]): Layout['shape'] {
  if (rows.length === 1) return 'drawn';
  if (rows.every((row) => row === rows[0])) return 'columns';
  const rests = slots.every(({ row, coveredBy }) => row === rows.length - 1 || coveredBy[1]);
  const pointed = tops.every((top, index) => {
    const { x = 0, row } = slots[top] ?? {};
    return row === 0 && (index === 0 || x - (slots[top - 1]?.x ?? 0) > 1);
  });
  return rests && pointed ? 'peaks' : 'drawn';
}

/** The layout of a drawing that is already in its written form. drawing.ts reads what people type. */
export function makeLayout(drawing: string): Layout {
  const rows = drawing.split('\n');
  const places = rows.flatMap((text, row) =>
    findIndexes(Array.from(text), (mark) => mark === '#').map((half) => ({ x: half / 2, row })),
  );
  const slots = places.map(({ x, row }) => ({
    x,
    row,
    coveredBy: findIndexes(places, (below) => below.row === row + 1 && Math.abs(below.x - x) < 1),
  }));
  const tops = findIndexes(slots, (_, slot) => !slots.some((s) => s.coveredBy.includes(slot)));
  const groups = findGroups(slots);
  const shape = findShape(rows, slots, tops);
  const rowLines = rows.map((_, row) => findIndexes(slots, (slot) => slot.row === row));
  const lines = shape === 'columns' ? groups : rowLines.filter((line) => line.length > 0);
  return { shape, slots, lines, groups, tops, drawing };
}

export function columns(count: number, height: number): Layout {
  return makeLayout(Array(height).fill(Array(count).fill('#').join('.')).join('\n'));
}
