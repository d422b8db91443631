import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_RANKS } from './rank-walk.ts';
import { beginWalk, cross, loadPiles, narrowEnds, togglePlace } from './walk-cuts.ts';

function findEnds(top: number, piles: number[][]): number {
  const counts = Array<number>(13).fill(0);
  for (const rank of piles.flat()) counts[rank]!++;
  loadPiles(piles);
  return beginWalk(ALL_RANKS, counts, top);
}

test('piles dealt along a walk never have its end ruled out, at any step', async () => {
  const step = fc.record({ up: fc.boolean(), pile: fc.nat(7) });
  await fc.assert(
    fc.property(fc.nat(12), fc.array(step, { minLength: 1, maxLength: 40 }), (top, steps) => {
      const piles = Array.from({ length: 8 }, (): number[] => []);
      let rank = top;
      const walk = steps.map(({ up, pile }) => {
        const before = rank;
        rank = (rank + (up ? 1 : 12)) % 13;
        piles[pile]!.unshift(rank);
        return { pile, rank, link: up ? before : rank };
      });
      const end = 1 << rank;
      expect(findEnds(top, piles) & end).toBe(end);
      for (const { pile, rank, link } of walk) {
        piles[pile]!.pop();
        togglePlace(pile, piles[pile]!.length);
        cross(link);
        expect(narrowEnds(end, rank, link)).toBe(end);
      }
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test('a card that lies under one from beyond a link crossed only once can never be played', () => {
  expect(findEnds(0, [[3, 1], [2]])).toBe(1 << 3);
  expect(findEnds(0, [[1, 3], [2]])).toBe(0);
});

test('cards on both sides of a ring cut in two cannot be one walk', () => {
  expect(findEnds(0, [[1], [6], [7]])).toBe(0);
});
