import type { Variant } from '@longrun/engine';
import { arrange, type Style } from './arrange.ts';
import { surveyLayout, type Survey } from './blocks.ts';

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
const WORTH_CUTTING_A_FIGURE = 1.3;
const MOST_BANDS = 3;
/** A figure up to this many cards wide fits a phone, and stays whole. */
const WIDEST_WHOLE = 8;

/** Card widths in pixels: below the first a rank is small, and below the second a finger misses. */
const TALL_BELOW = 56;
const FAN_BELOW = 41;

function arrangeInBands(survey: Survey, box: TableBox, style: Style): TableGeometry {
  let best = arrange(survey, box, style, 1);
  if (!survey.repeats && survey.width <= WIDEST_WHOLE) return best;
  const worth = survey.repeats ? WORTH_A_BAND : WORTH_CUTTING_A_FIGURE;
  for (let bands = 2; bands <= MOST_BANDS; bands++) {
    const wrapped = arrange(survey, box, style, bands);
    if (wrapped.cardWidth > best.cardWidth * worth) best = wrapped;
  }
  return best;
}

/** Not where it would slide a card under one of the next row that only stands beside it. */
function canFan({ loosePairs }: Survey): boolean {
  return !loosePairs.some(([a, b]) => b.row === a.row + 1 && Math.abs(a.x - b.x) === 1);
}

function measureCardArea({ cardWidth, cardHeight }: TableGeometry): number {
  return cardWidth * cardHeight;
}

/** The largest tableau that fits a box. A wide one wraps into bands on a narrow screen. */
export function tableGeometry(variant: Variant, box: TableBox): TableGeometry {
  const survey = surveyLayout(variant);
  const plain = arrangeInBands(survey, box, 'plain');
  if (!box.tapped || plain.cardWidth >= TALL_BELOW) return plain;
  if (plain.cardWidth < FAN_BELOW && survey.staggered && canFan(survey)) {
    const fanned = arrangeInBands(survey, box, 'fanned');
    if (fanned.cardWidth > plain.cardWidth * WORTH_A_FAN) return fanned;
  }
  const tall = arrangeInBands(survey, box, 'tall');
  return measureCardArea(tall) > measureCardArea(plain) * WORTH_TALL_CARDS ? tall : plain;
}
