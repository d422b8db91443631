// A layout and its king rule as flat tables, worked out once.
import type { Variant } from '@longrun/engine';
import { fittingRanks } from './ranks.ts';

/** A lane is a chain of slots that can only be cleared in turn, so it has one exposed card at most. */
export interface Shape {
  /** The slots of each lane, the first to go first. */
  readonly lanes: readonly (readonly number[])[];
  /** The slots that each slot lies directly on: none, one or two. */
  readonly beneath: readonly (readonly number[])[];
  /** By slot: how many cards cannot be played until its own has gone. */
  readonly heldDown: readonly number[];
  /** Whether any card lies on two, or under two. If none does, each lane is a plain column. */
  readonly interlocked: boolean;
  /** For each rank on the waste, `ANY_RANK` too, the ranks that may follow it, as bits. */
  readonly fitting: Int32Array;
}

const shapes = new WeakMap<Variant, Shape>();

/** From the bottom row up, each slot continues the lane of a card that covers it, if one is free. */
function findLanes({ slots }: Variant): number[][] {
  const lanes: number[][] = [];
  [...slots].reverse().forEach(({ coveredBy }, fromEnd) => {
    const slot = slots.length - 1 - fromEnd;
    const lane = lanes.find((each) => coveredBy.includes(each.at(-1) ?? -1));
    if (lane) lane.push(slot);
    else lanes.push([slot]);
  });
  return lanes;
}

function makeShape(variant: Variant): Shape {
  const { slots } = variant;
  const beneath = slots.map((_, slot) =>
    slots.flatMap(({ coveredBy }, under) => (coveredBy.includes(slot) ? [under] : [])),
  );
  const links = [...beneath, ...slots.map(({ coveredBy }) => coveredBy)];
  const held: Set<number>[] = [];
  for (const own of beneath)
    held.push(new Set(own.flatMap((slot) => [slot, ...(held[slot] ?? [])])));
  return {
    lanes: findLanes(variant),
    beneath,
    heldDown: held.map(({ size }) => size),
    interlocked: links.some(({ length }) => length > 1),
    fitting: fittingRanks(variant),
  };
}

export function findShape(variant: Variant): Shape {
  const shape = shapes.get(variant) ?? makeShape(variant);
  shapes.set(variant, shape);
  return shape;
}
