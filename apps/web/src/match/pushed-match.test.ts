import { newGame } from '@longrun/engine';
import { openRace, viewMatch } from '@longrun/match';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, damagedJson, fuzzRuns } from '../../../../packages/engine/test/damage.ts';
import { readPushedMatch } from './pushed-match.ts';

const game = newGame({ variant: 'golf', deal: 1 });
const { match } = openRace('r', { id: 'a', name: 'Ada' }, game, { pace: 'live' }, 0);
const SENT = JSON.stringify({ ...viewMatch(match, null, 0), addedLater: true });

test('a match is read as it was sent, with the fields of a newer server', () => {
  expect(readPushedMatch(SENT)).toEqual(JSON.parse(SENT));
});

test('a damaged message is passed over, or is a match with a revision and seats', async () => {
  const messages = fc.oneof(
    damagedJson(SENT),
    damaged(fc.constant(SENT), ['"', '{', '[', ',', 'null']),
    fc.json(),
    fc.uint8Array(),
  );
  const outcomes = new Set();
  const property = fc.property(messages, (message) => {
    const read = readPushedMatch(message);
    outcomes.add(read === null);
    if (read === null) return;
    expect(read.revision).toBeGreaterThanOrEqual(0);
    expect(read.seats.every(({ seat }) => Number.isInteger(seat))).toBe(true);
    expect(readPushedMatch(JSON.stringify(read))).toEqual(read);
  });
  await fc.assert(property, fuzzRuns(1000));
  expect(outcomes).toEqual(new Set([true, false]));
});
