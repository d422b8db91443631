import { DECK } from '@longrun/engine';
import { say } from '@longrun/words/picture';
import { CARD_WIDTHS, cardSprites, LOOKS, placeSprite } from '../src/card.ts';
import { labelPiles } from '../src/open-stock.ts';
import { placeLabel, placeNumber } from '../src/piece.ts';
import { TRAY_SIZES, winPieces } from '../src/scene.ts';
import { badgeSprite, CREAM, GOLD, SAGE, traySprite, type Sprite } from '../src/sprite.ts';
import { PILE_WIDTH, TEXT_SIZES } from '../src/tray.ts';

const EVERY_SIGN = -1_234_567_890;

/** Every sprite that a picture of any layout can hold, once each. */
export function listSprites(): Sprite[] {
  const widths = [PILE_WIDTH, ...CARD_WIDTHS];
  const { label, stock, ...readings } = TEXT_SIZES;
  const pieces = [
    ...winPieces({ x: 0, y: 0, width: 0, height: 0 }),
    ...(['score', 'strokes', 'run', 'best-run'] as const).map((id) =>
      placeLabel(say(id), label, SAGE, 0, 0),
    ),
    ...labelPiles({ x: 0, y: 0, width: 0, height: 0 }),
    ...placeNumber(EVERY_SIGN, stock, CREAM, 0, 0),
    ...Object.values(readings).flatMap((size) =>
      [GOLD, CREAM].flatMap((colour) => placeNumber(EVERY_SIGN, size, colour, 0, 0)),
    ),
  ];
  const sprites = [
    badgeSprite(),
    ...pieces.map(({ sprite }) => sprite),
    ...TRAY_SIZES.map(({ width, height }) => traySprite(width, height)),
    ...widths.map(placeSprite),
    ...[...DECK, 'joker' as const, 'back' as const].flatMap((face) =>
      widths.flatMap((width) => LOOKS.flatMap((look) => cardSprites(face, width, look))),
    ),
  ];
  return [...new Map(sprites.map((sprite) => [sprite.key, sprite])).values()];
}
