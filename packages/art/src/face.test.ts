import { DECK, rankOf, suitOf, type Card } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import { blots, contrast, difference, rasterise } from '../test/picture.ts';
import { COLOUR_BLINDNESS, measureColourGap } from '../test/sight.ts';
import { INDEX_HEIGHT, TALL_INDEX_HEIGHT, TALL_INDEX_WIDTH } from './card-size.ts';
import { cardFace } from './face.ts';
import { largePrintFace } from './large-print.ts';
import type { FaceOptions } from './small-face.ts';

const SPADES = DECK.filter((card) => suitOf(card) === 'S');
const TWOS = DECK.filter((card) => rankOf(card) === 2);

function pairs<T>(items: T[]): [T, T][] {
  return items.flatMap((one, i) => items.slice(i + 1).map((other): [T, T] => [one, other]));
}

function printOf(card: Card, options: FaceOptions) {
  const picture = rasterise(cardFace(card, options));
  return { ink: picture.at(78, 24), paper: picture.at(58, 6), edge: picture.at(50, 0) };
}

describe.each([
  ['full', false, 30],
  ['compact', true, 36],
])('the %s face', (_, compact, rankHeight) => {
  test('shows a whole rank and suit, and nothing else, when the card is covered', () => {
    for (const card of DECK) {
      const picture = rasterise(cardFace(card, { compact }));
      const index = blots(picture).filter((blot) => blot.top < INDEX_HEIGHT);
      expect(index, card).toHaveLength(rankOf(card) === 10 ? 3 : 2);
      const [rank, suit] = [index[0]!, index.at(-1)!];
      expect(rank.bottom - rank.top, card).toBeGreaterThanOrEqual(rankHeight);
      expect(suit.left - index.at(-2)!.right, card).toBeGreaterThanOrEqual(6);
      expect(Math.max(...index.map((blot) => blot.bottom)), card).toBeLessThanOrEqual(INDEX_HEIGHT);
    }
  });

  test('prints every suit with a contrast of at least 4.5, or 7 in high contrast', () => {
    for (const card of TWOS) {
      for (const fourColour of [false, true]) {
        const usual = printOf(card, { compact, fourColour });
        expect(contrast(usual.ink, usual.paper), card).toBeGreaterThanOrEqual(4.5);
        const high = printOf(card, { compact, fourColour, highContrast: true });
        expect(contrast(high.ink, high.paper), card).toBeGreaterThanOrEqual(7);
      }
    }
  });

  test('is pure white with a black outline in high contrast', () => {
    const { paper, edge } = printOf('2S', { compact, highContrast: true });
    expect(paper).toEqual([255, 255, 255, 255]);
    expect(edge).toEqual([0, 0, 0, 255]);
  });
});

test('a fanned card shows its whole rank, 50 high, and its suit beside the next card', () => {
  for (const card of DECK) {
    const picture = rasterise(cardFace(card, { tall: true, fanned: true }));
    const shown = blots(picture).filter(({ left }) => left < TALL_INDEX_WIDTH);
    const rank = shown.filter(({ top }) => top < TALL_INDEX_HEIGHT);
    expect(picture.height).toBe(170);
    expect(rank, card).toHaveLength(rankOf(card) === 10 ? 2 : 1);
    expect(rank[0]!.bottom - rank[0]!.top, card).toBeGreaterThanOrEqual(50);
    expect(shown.length, card).toBeGreaterThan(rank.length);
    expect(Math.max(...shown.map(({ right }) => right)), card).toBeLessThanOrEqual(
      TALL_INDEX_WIDTH,
    );
  }
});

test('the word on the joker has a contrast of at least 4.5, or 7 in high contrast', () => {
  for (const highContrast of [false, true]) {
    const picture = rasterise(cardFace('joker', { highContrast }));
    const [stemOfJ, paper] = [picture.at(18, 20), picture.at(50, 6)];
    expect(contrast(stemOfJ, paper)).toBeGreaterThanOrEqual(highContrast ? 7 : 4.5);
  }
});

test('the deck is red and black, or has green clubs and blue diamonds in four colours', () => {
  const hues = (options: FaceOptions) =>
    TWOS.map((card) => {
      const channels = printOf(card, options).ink.slice(0, 3);
      const strongest = Math.max(...channels);
      return strongest < 60 ? 'black' : ['red', 'green', 'blue'][channels.indexOf(strongest)];
    });
  for (const highContrast of [false, true]) {
    expect(hues({ highContrast })).toEqual(['black', 'red', 'red', 'black']);
    expect(hues({ highContrast, fourColour: true })).toEqual(['green', 'blue', 'red', 'black']);
  }
});

test.each(Object.entries(COLOUR_BLINDNESS))('the four colours stay apart with %s', (_, sight) => {
  for (const highContrast of [false, true]) {
    const inks = TWOS.map((card) => printOf(card, { fourColour: true, highContrast }).ink);
    for (const [one, other] of pairs(inks))
      expect(measureColourGap(one, other, sight)).toBeGreaterThan(20);
  }
});

describe.each([
  ['plain', {}, { height: INDEX_HEIGHT, width: 100, covered: 38, free: 70 }],
  ['tall', { tall: true }, { height: TALL_INDEX_HEIGHT, width: 100, covered: 53, free: 84 }],
  [
    'fanned',
    { tall: true, fanned: true },
    { height: TALL_INDEX_HEIGHT, width: TALL_INDEX_WIDTH, covered: 53, free: 84 },
  ],
])('a %s card in large print', (_, form, room) => {
  const countMarks = (card: Card) => (rankOf(card) === 10 ? 3 : 2);

  test('has a rank half its height and a suit, both clear of the next card', () => {
    for (const card of SPADES) {
      const marks = blots(rasterise(largePrintFace(card, form)));
      expect(marks, card).toHaveLength(countMarks(card));
      expect(Math.max(...marks.map(({ top, bottom }) => bottom - top))).toBeGreaterThanOrEqual(
        room.free,
      );
      expect(Math.max(...marks.map(({ right }) => right)), card).toBeLessThanOrEqual(room.width);
    }
  });

  test('shows its whole rank and suit when covered', () => {
    for (const card of SPADES) {
      const covered = largePrintFace(card, form).replace('class="card-body"', 'display="none"');
      const marks = blots(rasterise(covered));
      expect(marks, card).toHaveLength(countMarks(card));
      expect(marks[0]!.bottom - marks[0]!.top, card).toBeGreaterThanOrEqual(room.covered);
      expect(marks.at(-2)!.right, card).toBeLessThanOrEqual(room.width);
      expect(Math.max(...marks.map(({ bottom }) => bottom)), card).toBeLessThanOrEqual(
        room.height + 1,
      );
    }
  });

  test('has four colours on request', () => {
    const countInks = (fourColour: boolean) =>
      new Set(
        TWOS.map((card) =>
          String(
            rasterise(largePrintFace(card, { ...form, fourColour })).at(
              40,
              76 + ('tall' in form ? 12 : 0),
            ),
          ),
        ),
      ).size;
    expect([countInks(false), countInks(true)]).toEqual([2, 4]);
  });
});

test('a two to a ten has that many pips, and no two of them touch', () => {
  for (const card of DECK.filter((each) => rankOf(each) >= 2 && rankOf(each) <= 10)) {
    const pips = blots(rasterise(cardFace(card))).filter((blot) => blot.top >= INDEX_HEIGHT);
    expect(pips, card).toHaveLength(rankOf(card));
  }
});

test('any two ranks differ in at least 10 pixels on a covered card 26 px wide', () => {
  const strip = { left: 0, top: 0, right: 26, bottom: 12 };
  const drawn = SPADES.map((card) => ({
    card,
    picture: rasterise(cardFace(card, { compact: true }), 26),
  }));
  for (const [one, other] of pairs(drawn)) {
    const pixels = difference(one.picture, other.picture, strip);
    expect(pixels, `${one.card} and ${other.card}`).toBeGreaterThanOrEqual(10);
  }
});

test('each of the twelve courts is a figure of its own', () => {
  const body = { left: 0, top: INDEX_HEIGHT, right: 100, bottom: 140 };
  const courts = DECK.filter((card) => rankOf(card) > 10);
  const drawn = courts.map((card) => ({ card, picture: rasterise(cardFace(card)) }));
  for (const [one, other] of pairs(drawn)) {
    const pixels = difference(one.picture, other.picture, body);
    expect(pixels, `${one.card} and ${other.card}`).toBeGreaterThan(800);
  }
});

test.each(['', '10H', '1S', 'AX', 'ah', 'AHH', '"><script>'])(
  '%j is refused, as it is no card',
  (text) => {
    expect(() => cardFace(text as Card)).toThrow(`There is no card ${JSON.stringify(text)}`);
  },
);
