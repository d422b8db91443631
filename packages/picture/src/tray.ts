import { isOver, rulesOf, type TableMove, type View } from '@longrun/engine';
import { cardHeight, cardSprites, emptySlotSprite } from './card.ts';
import {
  placeCard,
  placeCentred,
  placeNumber,
  writeNumber,
  type Box,
  type Piece,
} from './piece.ts';
import { badgeSprite, CREAM, GOLD, traySprite, type Sprite } from './sprite.ts';
import { SYMBOLS } from './symbol.ts';

type Point = readonly [x: number, y: number];

export const PILE_WIDTH = 112;
export const DIGIT_SIZES = {
  stock: 40,
  huge: 64,
  large: 44,
  medium: 34,
  small: 26,
} as const;

function placePile(sprites: Sprite[], [x, y]: Point): Piece[] {
  return placeCard(sprites, x - PILE_WIDTH / 2, y - cardHeight(PILE_WIDTH) / 2);
}

function placeStock(seen: View, [x, y]: Point, hinted: boolean): Piece[] {
  if (seen.stock === 0) return placePile([emptySlotSprite(PILE_WIDTH)], [x, y]);
  const badge = badgeSprite();
  return [
    ...placePile(cardSprites('back', PILE_WIDTH, hinted ? 'hinted' : 'plain'), [x, y]),
    { sprite: badge, x: x - badge.width / 2, y: y + 19 },
    ...placeNumber(seen.stock, DIGIT_SIZES.stock, CREAM, x, y + 18),
  ];
}

function placeFigure(
  symbol: Sprite,
  value: number,
  size: number,
  colour: string,
  [x, y]: Point,
): Piece[] {
  return [
    placeCentred(symbol, x, y - 34 - size / 2),
    ...placeNumber(value, size, colour, x, y - size / 2 + 14),
  ];
}

/** Undos and jokers can run a score to seven figures below zero. */
function chooseSize(digits: number, wide: boolean): number {
  if (wide) return digits > 8 ? DIGIT_SIZES.large : DIGIT_SIZES.huge;
  if (digits > 8) return DIGIT_SIZES.small;
  return digits > 6 ? DIGIT_SIZES.medium : DIGIT_SIZES.large;
}

/** The stock, the waste, the score and the run, in a row or a column to suit the box. */
export function layOutTray(box: Box, seen: View, total: number, hinted?: TableMove): Piece[] {
  const wide = box.width > box.height;
  const at = (across: number, down: number): Point =>
    wide
      ? [Math.round(box.x + box.width * across), box.y + box.height / 2]
      : [box.x + box.width / 2, Math.round(box.y + box.height * down)];
  const hasStock = rulesOf(seen).stock > 0;
  const waste = seen.waste
    ? cardSprites(seen.waste, PILE_WIDTH, 'plain')
    : [emptySlotSprite(PILE_WIDTH)];
  // Strokes are minus the total.
  const strokes = rulesOf(seen).scheme === 'strokes';
  const score = strokes ? 0 - total : total;
  const size = chooseSize(writeNumber(score).length, wide);
  const run = isOver(seen.status) ? seen.longestRun : seen.run;
  return [
    { sprite: traySprite(box.width, box.height), x: box.x, y: box.y },
    ...placeFigure(SYMBOLS[strokes ? 'strokes' : 'score'], score, size, GOLD, at(0.175, 0.12)),
    ...(hasStock ? placeStock(seen, at(0.427, 0.37), hinted === 'draw') : []),
    ...placePile(waste, hasStock ? at(0.573, 0.63) : at(0.5, 0.5)),
    ...placeFigure(SYMBOLS.run, run, size, CREAM, at(0.825, 0.88)),
  ];
}
