import type { Arena } from './arena.ts';
import { FOLLOW_BITS, type Remnants } from './remnants.ts';
import type { FaceUpCards } from './position.ts';
import type { Worth } from './worth.ts';

/** By remnant: what its cleared groups and fallen peaks have paid, in whatever order they went. */
export function tallyBonuses(
  { variant }: FaceUpCards,
  { count, width, exposed, plays, slots }: Remnants,
  { group, peaks }: Worth,
  arena: Arena,
): Int16Array {
  const bonuses = arena(Int16Array, count);
  if (group === 0 && peaks.length === 1) return bonuses;
  const { groups, tops } = variant;
  const groupOf = Int8Array.from(variant.slots, (_, slot) =>
    groups.findIndex((members) => members.includes(slot)),
  );
  const isTop = Uint8Array.from(variant.slots, (_, slot) => Number(tops.includes(slot)));

  /** A group that has cards left has one exposed. */
  function hasGroup(remnant: number, wanted: number | undefined): boolean {
    for (let play = 0; play < (exposed[remnant] ?? 0); play++) {
      if (groupOf[slots[remnant * width + play] ?? 0] === wanted) return true;
    }
    return false;
  }

  // Each remnant is counted from the one that its first play leads to. Only a top card earns more.
  const fallen = new Uint8Array(peaks.length > 1 ? count : 0).fill(tops.length);
  bonuses[0] = group * groups.length;
  for (let remnant = 1; remnant < count; remnant++) {
    const next = (plays[remnant * width] ?? 0) >> FOLLOW_BITS;
    const slot = slots[remnant * width] ?? 0;
    const clears = isTop[slot] === 1 && groups.length > 0 && !hasGroup(next, groupOf[slot]);
    bonuses[remnant] = (bonuses[next] ?? 0) - (clears ? group : 0);
    if (remnant < fallen.length) fallen[remnant] = (fallen[next] ?? 0) - (isTop[slot] ?? 0);
  }
  fallen.forEach(
    (own, remnant) => (bonuses[remnant] = (bonuses[remnant] ?? 0) + (peaks[own] ?? 0)),
  );
  return bonuses;
}
