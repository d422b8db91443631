import { formatNumber } from '@longrun/words';
import { CARD_MARGIN } from './card.ts';
import { textSprite, type Sprite } from './sprite.ts';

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

export function placeLabel(
  text: string,
  size: number,
  colour: string,
  middle: number,
  y: number,
): Piece {
  const width = Math.ceil(text.length * size * 0.4) * 2;
  return { sprite: textSprite(text, size, colour, width), x: Math.round(middle - width / 2), y };
}

/** Set sign by sign, so that any number needs no new sprite. */
export function placeNumber(
  value: number,
  size: number,
  colour: string,
  middle: number,
  y: number,
): Piece[] {
  const signs = Array.from(formatNumber(value));
  const advance = (sign: string): number => size * ({ ',': 0.28, '1': 0.48 }[sign] ?? 0.65);
  let x = middle - signs.reduce((width, sign) => width + advance(sign), 0) / 2;
  return signs.map((sign) => {
    x += advance(sign);
    return placeLabel(sign, size, colour, x - advance(sign) / 2, y);
  });
}
