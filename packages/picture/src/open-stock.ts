// A puzzle's tray: the waste, and the whole stock face up in the order in which it is drawn.
import type { Card, TableMove, View } from '@longrun/engine';
import { say } from '@longrun/words/picture';
import { cardSprites, placeSprite } from './card.ts';
import { placeCard, placeLabel, type Box, type Piece } from './piece.ts';
import { SAGE, traySprite } from './sprite.ts';

const WIDTH = 94;
const PITCH = 112;
const LABEL_SIZE = 28;
/** From the tray's top left corner. */
const [WASTE_LEFT, STOCK_LEFT, TOP] = [96, 290, 43];

export function labelPiles({ x, y }: Box): Piece[] {
  return [
    placeLabel(say('waste'), LABEL_SIZE, SAGE, x + WASTE_LEFT + WIDTH / 2, y + 3),
    placeLabel(say('next-draw'), LABEL_SIZE, SAGE, x + STOCK_LEFT + WIDTH / 2, y + 3),
  ];
}

export function openStockPieces(
  box: Box,
  { waste }: View,
  stock: readonly Card[],
  hinted?: TableMove,
): Piece[] {
  const empty = [placeSprite(WIDTH)];
  const faces = stock.map((card, index) =>
    cardSprites(card, WIDTH, index === 0 && hinted === 'draw' ? 'hinted' : 'plain'),
  );
  const top = box.y + TOP;
  return [
    { sprite: traySprite(box.width, box.height), x: box.x, y: box.y },
    ...labelPiles(box),
    ...placeCard(waste ? cardSprites(waste, WIDTH, 'plain') : empty, box.x + WASTE_LEFT, top),
    ...(faces.length > 0 ? faces : [empty]).flatMap((sprites, index) =>
      placeCard(sprites, box.x + STOCK_LEFT + index * PITCH, top),
    ),
  ];
}
