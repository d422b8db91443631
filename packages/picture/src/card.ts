import { CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, INDEX_HEIGHT, IVORY } from '@longrun/art';
import { cardBack, cardFace } from '@longrun/art';
import type { Card } from '@longrun/engine';
import { FELT, GOLD, type Sprite, type Tint } from './sprite.ts';

export const LOOKS = ['plain', 'covered', 'playable', 'hinted'] as const;
export type Look = (typeof LOOKS)[number];
export type Face = Card | 'joker' | 'back';

/** Room around a card for its shadow or ring. */
export const CARD_MARGIN = 8;

/** The widths that the atlas holds, widest first. The last fits the largest layout there can be. */
export const CARD_WIDTHS = [121, 112, 98, 94, 88, 85, 74, 62] as const;

const FELT_LINE = '#2c7059';
const RINGS: Partial<Record<Look, string>> = { playable: GOLD, hinted: '#4ade80' };
const TINTS: Partial<Record<Look, Tint>> = {
  covered: { colour: FELT, opacity: 0.17, multiply: false },
  playable: { colour: GOLD, opacity: 0.45, multiply: true },
  // Green muddies red ink, so a hint's tint is lighter.
  hinted: { colour: '#4ade80', opacity: 0.25, multiply: true },
};

export function cardHeight(width: number): number {
  return Math.round((width * CARD_HEIGHT) / CARD_WIDTH);
}

function drawOutline(width: number, grow: number, paint: string, drop = 0): string {
  const [x, y] = [CARD_MARGIN - grow, CARD_MARGIN - grow + drop];
  const radius = (width * CARD_RADIUS) / CARD_WIDTH + grow;
  return `<rect x="${x}" y="${y}" width="${width + 2 * grow}" height="${cardHeight(width) + 2 * grow}" rx="${radius}" ${paint}/>`;
}

function cardSizedSprite(key: string, width: number, markup: () => string): Sprite {
  const margins = 2 * CARD_MARGIN;
  return {
    key: `${key} ${width}`,
    width: width + margins,
    height: cardHeight(width) + margins,
    markup,
  };
}

/** The shadow, and a lit card's ring. */
function frameSprite(width: number, ring: string | undefined): Sprite {
  const shadow = 'fill="none" stroke="#04201a" stroke-width="3" opacity=".45"';
  return cardSizedSprite(`frame ${ring ?? 'plain'}`, width, () =>
    ring
      ? drawOutline(width, 5, shadow) + drawOutline(width, 5, `fill="${ring}"`)
      : drawOutline(width, 0, shadow, 1),
  );
}

function faceSprite(face: Face, width: number): Sprite {
  return cardSizedSprite(face, width, () => {
    // Discord shows the picture at about a third of its size, so every card is a small card.
    const art = face === 'back' ? cardBack({ compact: true }) : cardFace(face, { compact: true });
    return `<svg x="${CARD_MARGIN}" y="${CARD_MARGIN}" width="${width}" height="${cardHeight(width)}">${art}</svg>`;
  });
}

/** Paints out all but the index, or slivers of crowns and pips would show between the rows. */
function blankSprite(width: number): Sprite {
  return cardSizedSprite('blank', width, () => {
    const unit = width / CARD_WIDTH;
    const [inset, top] = [4 * unit, INDEX_HEIGHT * unit];
    return `<rect x="${CARD_MARGIN + inset}" y="${CARD_MARGIN + top}" width="${width - 2 * inset}" height="${cardHeight(width) - top - inset}" fill="${IVORY}"/>`;
  });
}

/** A card in layers, bottom first, so that the atlas holds each face once for all of its looks. */
export function cardSprites(face: Face, width: number, look: Look): Sprite[] {
  const sprites = [frameSprite(width, RINGS[look]), faceSprite(face, width)];
  if (look === 'covered') sprites.push(blankSprite(width));
  const tint = TINTS[look];
  // A tint would muddy the back's blue.
  if (!tint || face === 'back') return sprites;
  return [
    ...sprites,
    { ...cardSizedSprite('shape', width, () => drawOutline(width, 0, '')), tint },
  ];
}

/** Where a card used to lie, or may be laid. */
export function emptySlotSprite(width: number): Sprite {
  const paint = `fill="none" stroke="${FELT_LINE}" stroke-width="3"`;
  return cardSizedSprite('place', width, () => drawOutline(width, -1.5, paint));
}
