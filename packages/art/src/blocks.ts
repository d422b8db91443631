// What a layout's slots and covering say about how it may be spread over a table.
import type { Slot, Variant } from '@longrun/engine';

export interface PlacedSlot extends Slot {
  readonly index: number;
}

/** Slots that share a stretch of the width: one part, or parts that nest or stand above each other. */
export interface Block {
  readonly slots: PlacedSlot[];
  readonly left: number;
  right: number;
}

export interface Survey {
  /** From the left. No card of one covers a card of another. */
  readonly blocks: readonly Block[];
  /** From its leftmost card to its rightmost, both included. */
  readonly width: number;
  /** Whether some card lies half across another, as in a peak. */
  readonly staggered: boolean;
  /** Whether it is one block repeated, so that wrapping it spoils no figure. */
  readonly repeats: boolean;
  /** Pairs in a block of which the lower does not hold the upper down, and so must not lie on it. */
  readonly loosePairs: readonly (readonly [upper: Slot, lower: Slot])[];
}

function findBlocks(slots: readonly Slot[]): Block[] {
  const blocks: Block[] = [];
  for (const slot of slots.map((each, index) => ({ ...each, index })).sort((a, b) => a.x - b.x)) {
    const last = blocks.at(-1);
    if (last && slot.x < last.right + 1) {
      last.slots.push(slot);
      last.right = slot.x;
    } else blocks.push({ slots: [slot], left: slot.x, right: slot.x });
  }
  return blocks;
}

function findLoosePairs(block: Block, slots: readonly Slot[]): [Slot, Slot][] {
  return block.slots.flatMap((upper) => {
    const holding = new Set(upper.coveredBy);
    for (const cover of holding)
      for (const next of (slots[cover] as Slot).coveredBy) holding.add(next);
    return block.slots
      .filter(({ row, index }) => row > upper.row && !holding.has(index))
      .map((lower): [Slot, Slot] => [upper, lower]);
  });
}

export function surveyLayout({ slots }: Pick<Variant, 'slots'>): Survey {
  const blocks = findBlocks(slots);
  const outlines = blocks.map((block) =>
    block.slots.map(({ x, row }) => [x - block.left, row]).join(),
  );
  return {
    blocks,
    width: Math.max(...slots.map(({ x }) => x)) + 1,
    staggered: slots.some(({ x, coveredBy }) => coveredBy.some((cover) => slots[cover]?.x !== x)),
    repeats: new Set(outlines).size === 1,
    loosePairs: blocks.flatMap((block) => findLoosePairs(block, slots)),
  };
}

/** Where blocks repeat, the short band is on top for peaks, which then form one, and else last. */
export function splitIntoBands(survey: Survey, count: number): Block[][] {
  const { blocks, width, staggered, repeats } = survey;
  const findShare = ({ left, right }: Block, index: number): number =>
    repeats ? (index + (staggered ? 0.99 : 0)) / blocks.length : (left + right + 1) / 2 / width;
  return Array.from({ length: count }, (_, band) =>
    blocks.filter((block, index) => Math.floor(findShare(block, index) * count) === band),
  ).filter((band) => band.length > 0);
}
