import type { Variant } from '@longrun/engine';
import { arrange, type Style } from './arrange.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface TableBox {
  readonly width: number;
  readonly height: number;
  readonly maxCardWidth?: number;
  /** The box is in CSS pixels and the cards are tapped, so small ones may be tall and fanned. */
  readonly tapped?: boolean;
}

export interface TableGeometry {
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** Whether to draw the cards with the `tall` option. */
  readonly tall: boolean;
  /** Whether the cards of a row overlap, and need the `fanned` option too. */
  readonly fanned: boolean;
  readonly width: number;
  readonly height: number;
  /** The top left corner of each slot. Paint them in order. */
  readonly places: readonly Point[];
}

// Each change to the game's familiar look must buy clearly larger cards.
const WORTH_A_BAND = 1.12;
const WORTH_TALL_CARDS = 1.12;
const WORTH_A_FAN = 1.25;
const MOST_BANDS = 3;

/** Card widths in pixels: below the first a rank is small, and below the second a finger misses. */
const TALL_BELOW = 56;
const FAN_BELOW = 41;

function arrangeInBands(variant: Variant, box: TableBox, style: Style): TableGeometry {
  let best = arrange(variant, box, style, 1);
  for (let bands = 2; bands <= MOST_BANDS; bands++) {
    const wrapped = arrange(variant, box, style, bands);
    if (wrapped.cardWidth > best.cardWidth * WORTH_A_BAND) best = wrapped;
  }
  return best;
}

function measureCardArea({ cardWidth, cardHeight }: TableGeometry): number {
  return cardWidth * cardHeight;
}

/** The largest tableau that fits a box. A wide one wraps into bands on a narrow screen. */
export function tableGeometry(variant: Variant, box: TableBox): TableGeometry {
  const plain = arrangeInBands(variant, box, 'plain');
  if (!box.tapped || plain.cardWidth >= TALL_BELOW) return plain;
  if (plain.cardWidth < FAN_BELOW) {
    const fanned = arrangeInBands(variant, box, 'fanned');
    if (fanned.cardWidth > plain.cardWidth * WORTH_A_FAN) return fanned;
  }
  const tall = arrangeInBands(variant, box, 'tall');
  return measureCardArea(tall) > measureCardArea(plain) * WORTH_TALL_CARDS ? tall : plain;
}
