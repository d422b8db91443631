import { expect, test } from 'vitest';
import { forgetWalks, hasFailed, noteFailure } from './walk-failures.ts';

test('a failure is remembered under its own key, and in no later search', () => {
  forgetWalks();
  noteFailure(7, 3);
  expect([hasFailed(7, 3), hasFailed(7, 2), hasFailed(6, 3)]).toEqual([true, false, false]);
  // Enough searches for their marks to come round again.
  const later = Array.from({ length: 1100 }, () => {
    forgetWalks();
    return hasFailed(7, 3) || hasFailed(0, 0);
  });
  expect(later).not.toContain(true);
});
