import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_RANKS, connectedEnds, endsCrossing, leastCrossings } from './rank-walk.ts';

test('the ranks that a walk visits tell how often it crosses each link', async () => {
  const steps = fc.array(fc.boolean(), { minLength: 1, maxLength: 52, size: 'max' });
  await fc.assert(
    fc.property(fc.nat(12), steps, (top, upwards) => {
      const counts = Array<number>(13).fill(0);
      const crossed = Array<number>(13).fill(0);
      let rank = top;
      for (const up of upwards) {
        const next = (rank + (up ? 1 : 12)) % 13;
        crossed[up ? rank : next]!++;
        counts[next]!++;
        rank = next;
      }
      const least = crossed.map((_, link) => leastCrossings(counts, top, link));
      expect(least.map((count, link) => count + ((endsCrossing(link) >> rank) & 1))).toEqual(
        crossed,
      );
      const upTo = (most: number): number =>
        least.reduce((set, count, link) => (count <= most ? set | (1 << link) : set), 0);
      expect(connectedEnds(1 << rank, upTo(0), upTo(-1))).toBe(1 << rank);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('a ring cut in one place may still be walked, but not one cut in two', () => {
  const once = 0b0000000000110;
  const twice = 0b0000100000010;
  expect(connectedEnds(ALL_RANKS, once, once)).toBe(ALL_RANKS);
  expect(connectedEnds(ALL_RANKS, twice, twice)).toBe(0);
});
