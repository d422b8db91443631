import type { Arena } from './arena.ts';
import { FOLLOW_BITS, type Layouts } from './layouts.ts';
import type { Table } from './position.ts';
import type { Worth } from './worth.ts';

/** By layout: what its cleared groups and fallen peaks have paid, in whatever order they went. */
export function tallyBonuses(
  { variant }: Table,
  { count, width, exposed, plays, slots }: Layouts,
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
  function hasGroup(layout: number, wanted: number | undefined): boolean {
    for (let play = 0; play < (exposed[layout] ?? 0); play++) {
      if (groupOf[slots[layout * width + play] ?? 0] === wanted) return true;
    }
    return false;
  }

  // Each layout is counted from the one that its first play leads to. Only a top card earns more.
  const fallen = new Uint8Array(peaks.length > 1 ? count : 0).fill(tops.length);
  bonuses[0] = group * groups.length;
  for (let layout = 1; layout < count; layout++) {
    const next = (plays[layout * width] ?? 0) >> FOLLOW_BITS;
    const slot = slots[layout * width] ?? 0;
    const clears = isTop[slot] === 1 && groups.length > 0 && !hasGroup(next, groupOf[slot]);
    bonuses[layout] = (bonuses[next] ?? 0) - (clears ? group : 0);
    if (layout < fallen.length) fallen[layout] = (fallen[next] ?? 0) - (isTop[slot] ?? 0);
  }
  fallen.forEach((own, layout) => (bonuses[layout] = (bonuses[layout] ?? 0) + (peaks[own] ?? 0)));
  return bonuses;
}
