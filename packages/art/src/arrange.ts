// Places the slots of any layout in a box. Lengths are in card widths until the last step.
import { splitIntoBands, type Block, type Survey } from './blocks.ts';
import { CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT } from './card-size.ts';
import { TALL_CARD_HEIGHT, TALL_INDEX_HEIGHT, TALL_INDEX_WIDTH } from './card-size.ts';
import type { Point, TableBox, TableGeometry } from './geometry.ts';

/** Fanned cards are tall, and overlap along a row like a hand of cards. */
export type Style = 'plain' | 'tall' | 'fanned';

/** From one card to the next beside it, unless they are fanned. */
const PITCH = 1.05;
/** Felt that shows between a card and one below it that does not cover it. */
const CLEARANCE = 0.1;
const BAND_GAP = 0.22;
/** Added to the gap where there is height to spare, so that two bands do not read as one. */
const EXTRA_BAND_GAP = 0.5;

/** A step is from one row to the next. */
const STAGGERED = { blockGap: 0.15, minStep: 0.6, maxStep: 0.95, maxTallStep: 1.35 };
const STRAIGHT = {
  blockGap: 0.1,
  minStep: INDEX_HEIGHT / CARD_WIDTH,
  maxStep: 0.62,
  maxTallStep: 0.9,
};

function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function arrange(
  survey: Survey,
  box: TableBox,
  style: Style,
  bandCount: number,
): TableGeometry {
  const spacing = survey.staggered ? STAGGERED : STRAIGHT;
  const tall = style !== 'plain';
  const cardHeight = (tall ? TALL_CARD_HEIGHT : CARD_HEIGHT) / CARD_WIDTH;
  const minStep = tall ? TALL_INDEX_HEIGHT / CARD_WIDTH : spacing.minStep;
  const maxStep = tall ? spacing.maxTallStep : spacing.maxStep;
  // At two thirds or more, a card overlaps none that is a card and a half to its side.
  const minPitch = style === 'fanned' ? TALL_INDEX_WIDTH / CARD_WIDTH : PITCH;

  // Rows are held apart where a card would else touch one that it does not cover.
  const findLeastStep = (row: number): number =>
    Math.max(
      minStep,
      ...survey.loosePairs
        .filter(([a, b]) => a.row <= row && row < b.row && Math.abs(a.x - b.x) * minPitch < 1)
        .map(([a, b]) => (b.row - a.row > 1 ? (cardHeight + CLEARANCE) / (b.row - a.row) : 0)),
    );
  const bands = splitIntoBands(survey, bandCount).map((blocks) => {
    const rows = blocks.flatMap(({ slots }) => slots.map(({ row }) => row));
    const first = Math.min(...rows);
    const length = Math.max(...rows) - first;
    return { blocks, first, steps: Array.from({ length }, (_, at) => findLeastStep(first + at)) };
  });
  // Blocks never overlap, however tightly their own cards are fanned.
  const findLeft = (blocks: Block[], index: number, x: number, pitch: number): number =>
    (x - (blocks[0] as Block).left - index) * pitch + index * (1 + spacing.blockGap);
  const measureBand = (blocks: Block[], pitch: number): number =>
    findLeft(blocks, blocks.length - 1, (blocks.at(-1) as Block).right, pitch) + 1;
  const measureWidth = (pitch: number): number =>
    Math.max(...bands.map(({ blocks }) => measureBand(blocks, pitch)));
  const steps = bands.flatMap((band) => band.steps);
  const least = bands.length * (cardHeight + BAND_GAP) - BAND_GAP + sum(steps);

  const unit = Math.max(
    1,
    Math.min(box.width / measureWidth(minPitch), box.height / least, box.maxCardWidth ?? Infinity),
  );
  // The cards are as large as they can be. What room is left spreads them out.
  const widestPitches = bands.map(({ blocks }) => {
    const fixed = measureBand(blocks, 0);
    const spans = measureBand(blocks, 1) - fixed;
    return spans > 0 ? (box.width / unit - fixed) / spans : Infinity;
  });
  const pitch = clamp(minPitch, Math.min(...widestPitches), PITCH);
  const findGive = (step: number): number => Math.max(0, maxStep - step);
  const give = sum(steps.map(findGive));
  const spread = give && clamp(0, (box.height / unit - least) / give, 1);
  const tight = least + spread * give;
  const gaps = bands.length - 1;
  const extra = gaps && clamp(0, (box.height / unit - tight) / gaps, EXTRA_BAND_GAP);
  const width = measureWidth(pitch);

  const places: Point[] = [];
  let top = 0;
  for (const { blocks, first, steps: own } of bands) {
    const start = (width - measureBand(blocks, pitch)) / 2;
    const tops = [top, ...own.map((step) => (top += step + spread * findGive(step)))];
    blocks.forEach(({ slots }, block) => {
      for (const { x, row, index } of slots) {
        const left = start + findLeft(blocks, block, x, pitch);
        places[index] = { x: left * unit, y: (tops[row - first] as number) * unit };
      }
    });
    top += cardHeight + BAND_GAP + extra;
  }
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
