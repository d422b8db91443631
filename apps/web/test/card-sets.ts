import type { Variant } from '@longrun/engine';

/** How many sets of cards can be left on the tableau: a card stays while its cover does. */
export function countCardSets({ slots }: Variant): number {
  let above = [{ left: [] as number[], ways: 1 }];
  for (const row of new Set(slots.map((slot) => slot.row))) {
    const own = slots.flatMap((slot, index) => (slot.row === row ? [index] : []));
    const before = above;
    above = Array.from({ length: 2 ** own.length }, (_, bits) => {
      const left = own.filter((_, at) => bits & (1 << at));
      const held = slots.flatMap(({ coveredBy }, index) =>
        coveredBy.some((cover) => left.includes(cover)) ? [index] : [],
      );
      const fitting = before.filter((set) => held.every((slot) => set.left.includes(slot)));
      return { left, ways: fitting.reduce((sum, { ways }) => sum + ways, 0) };
    });
  }
  return above.reduce((sum, { ways }) => sum + ways, 0);
}
