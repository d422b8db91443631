import { rulesOf, type Variant } from '@longrun/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CARD_WIDTH, INDEX_HEIGHT, TALL_INDEX_HEIGHT } from '../src/card-size.ts';
import { tableGeometry, type TableBox } from '../src/index.ts';

const SMALL_PHONE = { width: 312, height: 250, tapped: true };
const PHONE = { width: 380, height: 470, tapped: true };
const BOXES = [SMALL_PHONE, PHONE, { width: 1320, height: 480 }, { width: 132, height: 64 }];
const ROUNDING = 1e-6;

const draw = (layout: string): Variant => rulesOf({ variant: 'golf', rules: { layout } });

/** Cards thrown on a grid of any size up to the limits, densely or not. */
const anyLayout = fc
  .tuple(fc.integer({ min: 3, max: 25 }), fc.integer({ min: 1, max: 9 }))
  .chain(([width, height]) =>
    fc.array(fc.noBias(fc.tuple(fc.nat(width - 1), fc.nat(height - 1))), {
      minLength: 12,
      maxLength: 40,
      size: 'max',
    }),
  )
  .map((spots) => {
    const rows = Array.from({ length: 9 }, () => Array(25).fill('.'));
    for (const [x, y] of spots)
      if (rows[y][x - 1] !== '#' && rows[y][x + 1] !== '#') rows[y][x] = '#';
    return rows.map((row) => row.join('')).join('\n');
  })
  .filter((layout) => layout.split('#').length > 10);

function listFaults(rules: Variant, box: TableBox): string[] {
  const { slots } = rules;
  const { places, cardWidth, cardHeight, tall, fanned } = tableGeometry(rules, box);
  const index = ((tall ? TALL_INDEX_HEIGHT : INDEX_HEIGHT) * cardWidth) / CARD_WIDTH;
  const holders = slots.map(({ coveredBy }) => new Set(coveredBy));
  for (const held of holders)
    for (const cover of held) for (const next of slots[cover].coveredBy) held.add(next);
  const faults: string[] = [];
  places.forEach(({ x, y }, slot) => {
    if (Math.min(x, y, box.width - x - cardWidth, box.height - y - cardHeight) < -ROUNDING)
      faults.push(`${slot} is outside`);
    for (let later = slot + 1; later < places.length; later++) {
      const [across, down] = [Math.abs(places[later].x - x), Math.abs(places[later].y - y)];
      const touch = across < cardWidth && down < cardHeight;
      const inFan = fanned && down === 0 && across > cardWidth * 0.66;
      if (!touch && slots[slot].coveredBy.includes(later)) faults.push(`${later} misses ${slot}`);
      if (!touch || inFan) continue;
      if (!holders[slot].has(later)) faults.push(`${later} seems to cover ${slot}`);
      if (down < index - ROUNDING) faults.push(`${later} hides the index of ${slot}`);
    }
  });
  return faults;
}

test('in any drawing, a card is overlapped by its covers, by no stranger, and never on its index', async () => {
  await fc.assert(
    fc.property(anyLayout, (layout) => {
      expect(BOXES.flatMap((box) => listFaults(draw(layout), box))).toEqual([]);
    }),
    { seed: 13, numRuns: 200 },
  );
});

test('a part inside another keeps its place in the figure', () => {
  const rules = draw('#.#.#.#.#\n#.......#\n#...#...#\n#.......#\n#.#.#.#.#');
  const { places, width, cardWidth } = tableGeometry(rules, PHONE);
  const middle = rules.slots.findIndex(({ x, row }) => x === 2 && row === 2);
  expect(places[middle].x + cardWidth / 2).toBeCloseTo(width / 2);
  expect(new Set(places.map(({ y }) => y)).size).toBe(5);
});

test('unlike parts stay side by side while they fit a phone, and wrap when they are far too wide', () => {
  const countRows = (layout: string) =>
    new Set(tableGeometry(draw(layout), PHONE).places.map(({ y }) => y)).size;
  expect(countRows('#.#.#.#.#.#.#\n#.#.#...#.#.#')).toBe(2);
  expect(countRows('#.#.#.#.#.#.#.#.#.#.#.#.#\n#.#.#...#.#.#.#.#...#.#.#')).toBeGreaterThan(2);
});

test('a row is not fanned under a card that only stands beside it', () => {
  const peaks = '.#.#.#.#.#.#.#.#.#\n#.#.#.#.#.#.#.#.#.#';
  expect(tableGeometry(draw(peaks), SMALL_PHONE).fanned).toBe(true);
  expect(tableGeometry(draw(`${peaks}\n........#`), SMALL_PHONE).fanned).toBe(false);
});
