import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenUnit, isSupplied, oddUnit } from './rank-supply.ts';

function supplied(wanted: number[], offered: number[], wrap: boolean): boolean {
  const packed = (ranks: number[]): [number, number] => [
    ranks.reduce((sum, rank) => sum + evenUnit(rank), 0),
    ranks.reduce((sum, rank) => sum + oddUnit(rank), 0),
  ];
  return isSupplied(...packed(wanted), ...packed(offered), wrap ? 15 : 0);
}

/** The textbook matching, by augmenting paths. */
function canMatch(wanted: number[], offered: number[], wrap: boolean): boolean {
  const taker = new Map<number, number>();
  const place = (rank: number, tried: Set<number>): boolean =>
    offered.some((other, card) => {
      const gap = Math.abs(rank - other);
      if (tried.has(card) || !(gap === 1 || (wrap && gap === 12))) return false;
      tried.add(card);
      if (taker.has(card) && !place(taker.get(card)!, tried)) return false;
      taker.set(card, rank);
      return true;
    });
  return wanted.every((rank) => place(rank, new Set()));
}

const DECK_RANKS = Array.from({ length: 52 }, (_, card) => card % 13);
const ranks = (minLength: number, maxLength: number): fc.Arbitrary<number[]> =>
  fc.noBias(fc.shuffledSubarray(DECK_RANKS, { minLength, maxLength }));

test('cards that can each be given a neighbour are never called short', async () => {
  await fc.assert(
    fc.property(ranks(10, 35), ranks(25, 52), fc.boolean(), (wanted, offered, wrap) => {
      if (canMatch(wanted, offered, wrap)) expect(supplied(wanted, offered, wrap)).toBe(true);
    }),
    { seed: 3, numRuns: 3000 },
  );
});

test('every shortage among four cards or fewer is found', async () => {
  await fc.assert(
    fc.property(ranks(1, 4), ranks(4, 20), fc.boolean(), (wanted, offered, wrap) => {
      expect(supplied(wanted, offered, wrap)).toBe(canMatch(wanted, offered, wrap));
    }),
    { seed: 3, numRuns: 3000 },
  );
});

test('a king and an ace serve each other only where ranks wrap', () => {
  expect([supplied([0], [12], true), supplied([12], [0], true)]).toEqual([true, true]);
  expect([supplied([0], [12], false), supplied([12], [0], false)]).toEqual([false, false]);
});
