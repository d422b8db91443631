import { DECK } from '@longrun/engine';
import { CARD_WIDTHS, cardSprites, LOOKS, emptySlotSprite } from '../src/card.ts';
import { placeNumber } from '../src/piece.ts';
import { TRAY_SIZES } from '../src/scene.ts';
import { badgeSprite, CREAM, fanSprite, GOLD, traySprite, type Sprite } from '../src/sprite.ts';
import { SYMBOLS } from '../src/symbol.ts';
import { DIGIT_SIZES, PILE_WIDTH } from '../src/tray.ts';

const EVERY_DIGIT = -1_234_567_890;

/** Every sprite that a picture of any layout can hold, once each. */
export function listSprites(): Sprite[] {
  const widths = [PILE_WIDTH, ...CARD_WIDTHS];
  const { stock, ...readings } = DIGIT_SIZES;
  const pieces = [
    ...placeNumber(EVERY_DIGIT, stock, CREAM, 0, 0),
    ...Object.values(readings).flatMap((size) =>
      [GOLD, CREAM].flatMap((colour) => placeNumber(EVERY_DIGIT, size, colour, 0, 0)),
    ),
  ];
  const sprites = [
    badgeSprite(),
    fanSprite(),
    ...Object.values(SYMBOLS),
    ...pieces.map(({ sprite }) => sprite),
    ...TRAY_SIZES.map(({ width, height }) => traySprite(width, height)),
    ...widths.map(emptySlotSprite),
    ...[...DECK, 'joker' as const, 'back' as const].flatMap((face) =>
      widths.flatMap((width) => LOOKS.flatMap((look) => cardSprites(face, width, look))),
    ),
  ];
  return [...new Map(sprites.map((sprite) => [sprite.key, sprite])).values()];
}
