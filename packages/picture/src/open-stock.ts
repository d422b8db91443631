// A puzzle's tray: the waste, and the whole stock face up in the order in which it is drawn.
import type { Card, TableMove, View } from '@longrun/engine';
import { cardHeight, cardSprites, emptySlotSprite } from './card.ts';
import { placeCard, placeCentred, type Box, type Piece } from './piece.ts';
import { traySprite } from './sprite.ts';
import { SYMBOLS } from './symbol.ts';

const WIDTH = 94;
const PITCH = 112;
/** From the tray's left edge. */
const [WASTE_LEFT, STOCK_LEFT] = [96, 290];

export function layOutOpenStock(
  box: Box,
  { waste }: View,
  stock: readonly Card[],
  hinted?: TableMove,
): Piece[] {
  const empty = [emptySlotSprite(WIDTH)];
  const faces = stock.map((card, index) =>
    cardSprites(card, WIDTH, index === 0 && hinted === 'draw' ? 'hinted' : 'plain'),
  );
  const centre = (height: number): number => box.y + Math.round((box.height - height) / 2);
  const top = centre(cardHeight(WIDTH));
  const between = box.x + (WASTE_LEFT + WIDTH + STOCK_LEFT) / 2;
  return [
    { sprite: traySprite(box.width, box.height), x: box.x, y: box.y },
    placeCentred(SYMBOLS.draw, between, centre(SYMBOLS.draw.height)),
    ...placeCard(waste ? cardSprites(waste, WIDTH, 'plain') : empty, box.x + WASTE_LEFT, top),
    ...(faces.length > 0 ? faces : [empty]).flatMap((sprites, index) =>
      placeCard(sprites, box.x + STOCK_LEFT + index * PITCH, top),
    ),
  ];
}
