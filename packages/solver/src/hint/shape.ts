import type { Variant } from '@longrun/engine';
import { fittingRanks } from '../ranks.ts';

/** What the coach works out once for a set of rules. */
export interface Shape {
  /** By top of the waste: a bit for each rank that fits. */
  readonly fitting: Int32Array;
  /** By slot: the two slots or fewer that it lies on, and how many it holds down in all. */
  readonly beneath: readonly (readonly number[])[];
  readonly burdens: readonly number[];
}

const shapes = new WeakMap<Variant, Shape>();

function makeShape(variant: Variant): Shape {
  const { slots } = variant;
  const beneath = slots.map((_, slot) =>
    slots.flatMap(({ coveredBy }, other) => (coveredBy.includes(slot) ? [other] : [])),
  );
  const held: Set<number>[] = [];
  for (const own of beneath)
    held.push(new Set(own.flatMap((slot) => [slot, ...(held[slot] ?? [])])));
  return { fitting: fittingRanks(variant), beneath, burdens: held.map(({ size }) => size) };
}

export function findShape(variant: Variant): Shape {
  const shape = shapes.get(variant) ?? makeShape(variant);
  shapes.set(variant, shape);
  return shape;
}
