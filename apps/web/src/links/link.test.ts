import { formatBoard, GameError, newGame, playAll } from '@longrun/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealLink, LinkError, parseLink, replayLink } from './link.ts';

const GAME = playAll(newGame({ variant: 'tripeaks', deal: 1, jokers: 1 }), [
  '3C',
  '4C',
  'undo',
  'draw',
  'joker',
  'resign',
]);
const read = (link) => parseLink(link.slice(1));

test('a replay link has a form that must last, and opens as the same game', () => {
  const link = '/?variant=tripeaks&deal=1&jokers=1&moves=3C4Cudwr';
  expect(replayLink(GAME)).toBe(link);
  expect(read(link)).toEqual({ kind: 'replay', game: GAME });
});

test('a pasted board and its options travel in a link', () => {
  const game = newGame({
    variant: 'golf',
    board: formatBoard(newGame({ variant: 'golf', deal: 3 })),
    undo: false,
  });
  expect(read(dealLink(game.setup))).toEqual({ kind: 'deal', game });
});

test('a link survives a change of letter case and another site’s tracking', () => {
  expect(read('/?variant=TriPeaks&deal=1&jokers=1&moves=3c4cUDWR&fbclid=x').game).toEqual(GAME);
});

test.each([
  ['?deal=4', 'which game'],
  ['?variant=golf&deal=four', '“four”'],
  ['?variant=golf&moves=d', 'no deal'],
  ['?variant=golf&deal=1&jokers=2', '0, 1, unlimited'],
  ['?variant=tripeaks&deal=1&moves=3C5C', '5♣ does not fit on 3♣'],
  ['?variant=tripeaks&deal=1&moves=3C4', '“4”'],
  [`?variant=golf&deal=1&moves=${'du'.repeat(1001)}`, 'at most 2000 moves'],
  [`?variant=golf&board=${'x'.repeat(5e6)}`, 'longer than any game'],
])('bad link %# names its fault', (search, cause) => {
  expect(() => parseLink(search)).toThrow(cause);
});

test('a damaged link opens, or is refused with a reason', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom('&board=', '&daily=', '&undo=', '%', '%00', '&', '__proto__', ''),
  );
  const edits = fc.array(fc.tuple(fc.nat(50), fc.nat(6), piece), { maxLength: 3 });
  const outcomes = new Set();
  fc.assert(
    fc.property(edits, (changes) => {
      const link = changes.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        replayLink(GAME),
      );
      try {
        outcomes.add(read(link).kind);
      } catch (error) {
        if (!(error instanceof GameError || error instanceof LinkError)) throw error;
        outcomes.add(error.constructor.name);
      }
    }),
    { seed: 6, numRuns: 3000 },
  );
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['replay', 'deal', 'GameError', 'LinkError']),
  );
});
