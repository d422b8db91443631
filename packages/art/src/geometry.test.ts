import { variantOf, VARIANTS } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import {
  CARD_HEIGHT,
  CARD_WIDTH,
  INDEX_HEIGHT,
  TALL_INDEX_HEIGHT,
  TALL_INDEX_WIDTH,
} from './card-size.ts';
import { tableGeometry } from './geometry.ts';

const BOXES = [
  { width: 308, height: 330 },
  { width: 378, height: 560 },
  { width: 640, height: 270 },
  { width: 2400, height: 1000 },
];
const ROUNDING = 1e-6;

describe.each(VARIANTS)('$name', (variant) => {
  test.each(BOXES)('fills $width by $height in one direction, and stays inside', (box) => {
    const { places, width, height, cardWidth, cardHeight } = tableGeometry(variant, box);
    expect(places).toHaveLength(variant.slots.length);
    expect(Math.min(...places.flatMap(({ x, y }) => [x, y]))).toBeCloseTo(0);
    expect(Math.max(...places.map(({ x }) => x)) + cardWidth).toBeCloseTo(width);
    expect(Math.max(...places.map(({ y }) => y)) + cardHeight).toBeCloseTo(height);
    expect(Math.max(width / box.width, height / box.height)).toBeCloseTo(1);
    expect(cardWidth).toBeGreaterThanOrEqual(26);
  });

  test.each(BOXES)(
    'at $width by $height only covers overlap a card, and never its index',
    (box) => {
      const { places, cardWidth, cardHeight } = tableGeometry(variant, box);
      const above = (slot) =>
        variant.slots[slot].coveredBy.flatMap((cover) => [cover, ...above(cover)]);
      places.forEach((place, slot) => {
        const overlapping = places.flatMap(({ x, y }, other) =>
          other > slot && Math.abs(x - place.x) < cardWidth && Math.abs(y - place.y) < cardHeight
            ? [other]
            : [],
        );
        expect(above(slot)).toEqual(expect.arrayContaining(overlapping));
        expect(overlapping).toEqual(expect.arrayContaining([...variant.slots[slot].coveredBy]));
        for (const other of overlapping) {
          const shown = (places[other].y - place.y) / cardHeight;
          expect(shown + ROUNDING).toBeGreaterThanOrEqual(INDEX_HEIGHT / CARD_HEIGHT);
        }
      });
    },
  );

  test.each(BOXES)('tapped at $width by $height, it fits and every rank shows', (box) => {
    const plain = tableGeometry(variant, box);
    const { places, cardWidth, cardHeight, tall } = tableGeometry(variant, {
      ...box,
      tapped: true,
    });
    expect(cardWidth * cardHeight).toBeGreaterThanOrEqual(plain.cardWidth * plain.cardHeight);
    const unit = cardWidth / CARD_WIDTH;
    const index = tall ? [TALL_INDEX_WIDTH, TALL_INDEX_HEIGHT] : [CARD_WIDTH, INDEX_HEIGHT];
    places.forEach(({ x, y }, slot) => {
      expect(
        Math.min(x, y, box.width - x - cardWidth, box.height - y - cardHeight),
      ).toBeGreaterThan(-ROUNDING);
      const hiding = places
        .slice(slot + 1)
        .filter(
          (later) =>
            later.x + cardWidth > x &&
            later.y + cardHeight > y &&
            later.x + ROUNDING < x + index[0] * unit &&
            later.y + ROUNDING < y + index[1] * unit,
        );
      expect(hiding).toEqual([]);
      // Of the next row, only its covers may seem to lie on it.
      const { row, coveredBy } = variant.slots[slot];
      const lying = places.flatMap((other, at) =>
        variant.slots[at].row === row + 1 &&
        Math.abs(other.x - x) < cardWidth &&
        Math.abs(other.y - y) < cardHeight
          ? [at]
          : [],
      );
      expect(lying).toEqual(coveredBy);
    });
  });
});

test('ten cards across a phone are fanned, and half as wide again', () => {
  const box = { width: 312, height: 250 };
  const tapped = tableGeometry(variantOf('tripeaks'), { ...box, tapped: true });
  expect(tapped).toMatchObject({ tall: true, fanned: true });
  expect(tapped.cardWidth / tableGeometry(variantOf('tripeaks'), box).cardWidth).toBeGreaterThan(
    1.45,
  );
});

test('seventeen piles wrap into bands on a phone', () => {
  const { cardWidth } = tableGeometry(variantOf('black-hole'), { width: 378, height: 560 });
  expect(cardWidth).toBeGreaterThan(50);
});

test('cards grow no wider than asked', () => {
  const box = { width: 4000, height: 3000, maxCardWidth: 150 };
  expect(tableGeometry(variantOf('golf'), box).cardWidth).toBe(150);
});
