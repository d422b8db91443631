import { DECK, VARIANTS } from '@longrun/engine';
import { say } from '@longrun/words/picture';
import { cardSprites, LOOKS, placeSprite } from '../src/card.ts';
import { placeLabel, placeNumber } from '../src/piece.ts';
import { arrangeTable, winPieces } from '../src/scene.ts';
import { badgeSprite, CREAM, GOLD, SAGE, traySprite, type Sprite } from '../src/sprite.ts';
import { PILE_WIDTH, TEXT_SIZES } from '../src/tray.ts';

const EVERY_SIGN = -1_234_567_890;

/** Every sprite that a picture of any variant can hold, once each. */
export function listSprites(): Sprite[] {
  const tables = VARIANTS.map(arrangeTable);
  const widths = [PILE_WIDTH, ...tables.map(({ geometry }) => Math.floor(geometry.cardWidth))];
  const { label, stock, ...readings } = TEXT_SIZES;
  const pieces = [
    ...tables.flatMap(({ tableau }) => winPieces(tableau)),
    ...(['score', 'run', 'best-run'] as const).map((id) => placeLabel(say(id), label, SAGE, 0, 0)),
    ...placeNumber(EVERY_SIGN, stock, CREAM, 0, 0),
    ...Object.values(readings).flatMap((size) =>
      [GOLD, CREAM].flatMap((colour) => placeNumber(EVERY_SIGN, size, colour, 0, 0)),
    ),
  ];
  const sprites = [
    badgeSprite(),
    ...pieces.map(({ sprite }) => sprite),
    ...tables.map(({ tray }) => traySprite(tray.width, tray.height)),
    ...widths.map(placeSprite),
    ...[...DECK, 'joker' as const, 'back' as const].flatMap((face) =>
      widths.flatMap((width) => LOOKS.flatMap((look) => cardSprites(face, width, look))),
    ),
  ];
  return [...new Map(sprites.map((sprite) => [sprite.key, sprite])).values()];
}
