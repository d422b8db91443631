import { expect, test } from 'vitest';
import { failedBytes, forgetFailures, makeRoom, claimRow } from './failures.ts';

const failedWords = new Int32Array(failedBytes.buffer);
const KEYS = Array.from({ length: 20_000 }, (_, index) => (index % 2 ? 1 : -1) * (index + 1) ** 2);
const remembered = (key: number): number[] => [
  ...failedWords.subarray(claimRow(key), claimRow(key) + 3),
];

test('a table that grows keeps what it held, each failure under its own key', () => {
  forgetFailures();
  const owners = new Map<number, number>();
  for (const key of KEYS) {
    failedWords.set([key, key + 1, key + 2], claimRow(key));
    owners.set(claimRow(key), key);
  }
  const kept = new Set(owners.values());
  expect(kept.size).toBeLessThan(KEYS.length);
  makeRoom();
  for (const key of kept) expect(remembered(key)).toEqual([key, key + 1, key + 2]);
  for (const key of KEYS) if (!kept.has(key)) expect(remembered(key)).toEqual([0, 0, 0]);
  expect(new Set(KEYS.map(claimRow)).size).toBeGreaterThan(2 * kept.size);
});

test('nothing of one search is remembered in the next, even once the table has grown again', () => {
  const crowd = (): void => {
    forgetFailures();
    for (const key of KEYS) claimRow(key);
    makeRoom();
  };
  crowd();
  for (const key of KEYS) failedWords[claimRow(key)] = 1;
  crowd();
  expect(KEYS.filter((key) => failedWords[claimRow(key)] !== 0)).toEqual([]);
});
