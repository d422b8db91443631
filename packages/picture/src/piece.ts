import { CARD_MARGIN } from './card.ts';
import { digitSprite, type Sprite } from './sprite.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A sprite at whole pixels. */
export interface Piece {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
}

/** Places card-sized sprites by the card's own corner. */
export function placeCard(sprites: readonly Sprite[], x: number, y: number): Piece[] {
  const corner = { x: Math.round(x) - CARD_MARGIN, y: Math.round(y) - CARD_MARGIN };
  return sprites.map((sprite) => ({ sprite, ...corner }));
}

export function placeCentred(sprite: Sprite, middle: number, y: number): Piece {
  return { sprite, x: Math.round(middle - sprite.width / 2), y };
}

/** `−1 240`. A comma or a point between the thousands would read as a decimal in some language. */
export function writeNumber(value: number): string {
  return String(value)
    .replace(/\B(?=(\d{3})+$)/g, ' ')
    .replace('-', '−');
}

/** Set digit by digit, so that any number needs no new sprite. */
export function placeNumber(
  value: number,
  size: number,
  colour: string,
  middle: number,
  y: number,
): Piece[] {
  const digits = Array.from(writeNumber(value));
  const measure = (digit: string): number => size * ({ ' ': 0.2, '1': 0.48 }[digit] ?? 0.65);
  let right = middle - digits.reduce((width, digit) => width + measure(digit), 0) / 2;
  return digits.flatMap((digit) => {
    right += measure(digit);
    if (digit === ' ') return [];
    return placeCentred(digitSprite(digit, size, colour), right - measure(digit) / 2, y);
  });
}
