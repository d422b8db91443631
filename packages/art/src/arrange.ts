// Places the slots of any layout in a box. Lengths are in card widths until the last step.
import type { Slot, Variant } from '@longrun/engine';
import { CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT } from './card-size.ts';
import { TALL_CARD_HEIGHT, TALL_INDEX_HEIGHT, TALL_INDEX_WIDTH } from './card-size.ts';
import type { Point, TableBox, TableGeometry } from './geometry.ts';

/** Fanned cards are tall, and overlap along a row like a hand of cards. */
export type Style = 'plain' | 'tall' | 'fanned';

const BAND_GAP = 0.22;
/** Added to the gap where there is height to spare, so that two bands do not read as one. */
const EXTRA_BAND_GAP = 0.5;

/** `pitch` is from one card to the next beside it, `step` from one row to the next. */
const SPACING = {
  peaks: { pitch: 1.05, blockGap: 0.15, minStep: 0.6, maxStep: 0.95, maxTallStep: 1.35 },
  columns: {
    pitch: 1,
    blockGap: 0.1,
    minStep: INDEX_HEIGHT / CARD_WIDTH,
    maxStep: 0.62,
    maxTallStep: 0.9,
  },
};

/** Slots that stay together: a column, a pyramid, or all of the joined peaks. */
interface Block {
  readonly slots: readonly number[];
  readonly left: number;
  /** From its leftmost slot to its rightmost, in pitches. */
  readonly span: number;
}

function splitIntoBands({ groups, slots, shape }: Variant, count: number): Block[][] {
  const blocks = (groups.length > 0 ? groups : [slots.map((_, slot) => slot)]).map((group) => {
    const xs = group.map((slot) => (slots[slot] as Slot).x);
    return { slots: group, left: Math.min(...xs), span: Math.max(...xs) - Math.min(...xs) };
  });
  // The short band is on top for pyramids, which then form one big pyramid, and last for columns.
  const round = shape === 'peaks' ? Math.floor : Math.ceil;
  const edge = (band: number): number => round((band * blocks.length) / count);
  return Array.from({ length: count }, (_, band) =>
    blocks.slice(edge(band), edge(band + 1)),
  ).filter((band) => band.length > 0);
}

function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function arrange(
  variant: Variant,
  box: TableBox,
  style: Style,
  bandCount: number,
): TableGeometry {
  const spacing = SPACING[variant.shape === 'columns' ? 'columns' : 'peaks'];
  const tall = style !== 'plain';
  const cardHeight = (tall ? TALL_CARD_HEIGHT : CARD_HEIGHT) / CARD_WIDTH;
  const minStep = tall ? TALL_INDEX_HEIGHT / CARD_WIDTH : spacing.minStep;
  const maxStep = tall ? spacing.maxTallStep : spacing.maxStep;
  // At two thirds or more, a card of the next row overlaps only the two that it covers.
  const minPitch = style === 'fanned' ? TALL_INDEX_WIDTH / CARD_WIDTH : spacing.pitch;

  const bands = splitIntoBands(variant, bandCount);
  const measureBand = (band: readonly Block[], pitch: number): number =>
    band.reduce((sum, { span }) => sum + span * pitch + 1 + spacing.blockGap, -spacing.blockGap);
  const measureWidth = (pitch: number): number =>
    Math.max(...bands.map((band) => measureBand(band, pitch)));
  const steps = Math.max(...variant.slots.map(({ row }) => row));
  const unstepped = bands.length * (cardHeight + BAND_GAP) - BAND_GAP;
  const stepCount = bands.length * steps;

  const unit = Math.max(
    1,
    Math.min(
      box.width / measureWidth(minPitch),
      box.height / (unstepped + stepCount * minStep),
      box.maxCardWidth ?? Infinity,
    ),
  );
  // The cards are as large as they can be. What room is left spreads them out.
  const widestPitches = bands.map((band) => {
    const fixed = measureBand(band, 0);
    const spans = measureBand(band, 1) - fixed;
    return spans > 0 ? (box.width / unit - fixed) / spans : Infinity;
  });
  const pitch = clamp(minPitch, Math.min(...widestPitches), spacing.pitch);
  const step = clamp(minStep, (box.height / unit - unstepped) / (stepCount || 1), maxStep);
  const tight = unstepped + stepCount * step;
  const gaps = bands.length - 1;
  const extra = gaps && clamp(0, (box.height / unit - tight) / gaps, EXTRA_BAND_GAP);
  const width = measureWidth(pitch);

  const places: Point[] = [];
  bands.forEach((band, bandIndex) => {
    const top = bandIndex * (cardHeight + BAND_GAP + extra + steps * step);
    let start = (width - measureBand(band, pitch)) / 2;
    for (const block of band) {
      for (const slot of block.slots) {
        const { x, row } = variant.slots[slot] as Slot;
        places[slot] = {
          x: (start + (x - block.left) * pitch) * unit,
          y: (top + row * step) * unit,
        };
      }
      start += measureBand([block], pitch) + spacing.blockGap;
    }
  });
  return {
    cardWidth: unit,
    cardHeight: unit * cardHeight,
    tall,
    fanned: pitch < 1,
    width: width * unit,
    height: (tight + gaps * extra) * unit,
    places,
  };
}
