import { tableGeometry, type TableGeometry } from '@longrun/art';
import { rulesOf, type Card, type SlotView, type TableMove } from '@longrun/engine';
import type { Variant, View } from '@longrun/engine';
import { CARD_WIDTHS, cardSprites, emptySlotSprite, type Look } from './card.ts';
import { layOutOpenStock } from './open-stock.ts';
import { placeCard, placeCentred, type Box, type Piece } from './piece.ts';
import { fanSprite } from './sprite.ts';
import { SYMBOLS } from './symbol.ts';
import { layOutTray } from './tray.ts';

/** All that a picture shows. */
export interface Board {
  readonly view: View;
  readonly score: number;
  readonly hinted?: TableMove | undefined;
  /** A puzzle's few, next card first. They lie face up in place of the score and the run. */
  readonly stock?: readonly Card[];
}

/** Sprites on felt, in painting order. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly Piece[];
}

// 4:3, as Discord shows an embed's picture at no more than 400 by 300.
const WIDTH = 960;
const MAX_HEIGHT = 720;
const EDGE = 18;
const TRAY = 184;
/** Even a layout of one row leaves room for the picture of a win. */
const WIN_HEIGHT = 380;
const INNER = { width: WIDTH - 2 * EDGE, height: MAX_HEIGHT - 2 * EDGE };

/** The tray's size below the tableau, and beside it. */
export const TRAY_SIZES = [
  { width: INNER.width, height: TRAY },
  { width: TRAY, height: INNER.height },
] as const;

interface Arrangement {
  readonly geometry: TableGeometry;
  readonly tableau: Box;
  readonly tray: Box;
  readonly height: number;
}

/** With the widest cards of the atlas that fit. */
function fitTableau(variant: Variant, width: number, height: number): TableGeometry {
  const { cardWidth } = tableGeometry(variant, { width, height, maxCardWidth: CARD_WIDTHS[0] });
  const maxCardWidth = CARD_WIDTHS.find((each) => each <= cardWidth) ?? cardWidth;
  return tableGeometry(variant, { width, height, maxCardWidth });
}

/** The tray goes below the tableau, or beside it where that makes the cards larger. */
function arrangeTable(variant: Variant, mayStandBeside: boolean): Arrangement {
  const { width, height } = INNER;
  const taken = TRAY + EDGE;
  const above = fitTableau(variant, width, height - taken);
  const beside = fitTableau(variant, width - taken, height);
  if (mayStandBeside && beside.cardWidth > above.cardWidth) {
    return {
      geometry: beside,
      tableau: { x: EDGE, y: EDGE, width: width - taken, height },
      tray: { x: WIDTH - taken, y: EDGE, ...TRAY_SIZES[1] },
      height: MAX_HEIGHT,
    };
  }
  const tall = Math.min(height - taken, Math.max(WIN_HEIGHT, Math.round(above.height) + 2 * EDGE));
  return {
    geometry: above,
    tableau: { x: EDGE, y: EDGE, width, height: tall },
    tray: { x: EDGE, y: tall + 2 * EDGE, ...TRAY_SIZES[0] },
    height: tall + taken + 2 * EDGE,
  };
}

function chooseLook(slot: SlotView, seen: View, hinted: TableMove | undefined): Look {
  if (slot.state !== 'exposed') return slot.state === 'covered' ? 'covered' : 'plain';
  if (slot.card === hinted) return 'hinted';
  return seen.legalMoves.includes(slot.card) ? 'playable' : 'plain';
}

function layOutTableau(
  { geometry, tableau }: Arrangement,
  seen: View,
  hinted?: TableMove,
): Piece[] {
  const { tops } = rulesOf(seen);
  const width = geometry.cardWidth;
  const left = tableau.x + (tableau.width - geometry.width) / 2;
  const top = tableau.y + (tableau.height - geometry.height) / 2;
  return geometry.places.flatMap(({ x, y }, index) => {
    const slot = seen.tableau[index];
    if (!slot || (slot.state === 'empty' && !tops.includes(index))) return [];
    const sprites =
      slot.state === 'empty'
        ? [emptySlotSprite(width)]
        : cardSprites(slot.card ?? 'back', width, chooseLook(slot, seen, hinted));
    return placeCard(sprites, left + x, top + y);
  });
}

function layOutWin({ x, y, width, height }: Box): Piece[] {
  const fan = fanSprite();
  const top = Math.round(y + (height - fan.height - 100) / 2);
  const middle = Math.round(x + width / 2);
  return [
    placeCentred(fan, middle, top),
    ...[-110, 0, 110].map((aside) =>
      placeCentred(SYMBOLS.win, middle + aside, top + fan.height - (aside ? 0 : 16)),
    ),
  ];
}

export function layOutBoard({ view: seen, score, hinted, stock }: Board): Scene {
  const arrangement = arrangeTable(rulesOf(seen), !stock);
  const table =
    seen.status === 'won'
      ? layOutWin(arrangement.tableau)
      : layOutTableau(arrangement, seen, hinted);
  const tray = stock
    ? layOutOpenStock(arrangement.tray, seen, stock, hinted)
    : layOutTray(arrangement.tray, seen, score, hinted);
  const pieces = [...table, ...tray];
  return { width: WIDTH, height: arrangement.height, pieces };
}
