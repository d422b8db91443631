import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { endsCrossing, leastCrossings } from './rank-walk.ts';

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
    }),
    { seed: 3, numRuns: 500 },
  );
});
