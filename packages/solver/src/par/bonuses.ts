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
  if (peaks.length > 1) {
    // First the number of peaks that have fallen: one fewer than after a play that takes one.
    bonuses[0] = tops.length;
    for (let layout = 1; layout < count; layout++) {
      const next = (plays[layout * width] ?? 0) >> FOLLOW_BITS;
      bonuses[layout] = (bonuses[next] ?? 0) - Number(tops.includes(slots[layout * width] ?? 0));
    }
  }
  for (let layout = 0; layout < count; layout++) {
    // A group is cleared when none of its cards is exposed.
    let [shown, cleared] = [0, groups.length];
    for (let play = 0; cleared > 0 && play < (exposed[layout] ?? 0); play++) {
      const own = groupOf[slots[layout * width + play] ?? 0] ?? 0;
      cleared -= ~(shown >> own) & 1;
      shown |= 1 << own;
    }
    bonuses[layout] = (peaks[bonuses[layout] ?? 0] ?? 0) + group * cleared;
  }
  return bonuses;
}
