import { formatBoard, GameError, newGame, playAll } from '@longrun/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailyLink, dealLink, deviceLink, LinkError, parseLink, replayLink } from './link.ts';
import { rulesLink } from './link.ts';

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

test('house rules travel in a link, in a form that must last', () => {
  const rules = {
    layout: '.#.#.#.#\n\n#.#.#.#.#.#',
    faceDown: true,
    kings: 'dead',
    scoring: 'strokes',
  };
  const link = '/?variant=golf&layout=.o.o.o.o--o.o.o.o.o.o&kings=dead&scoring=strokes&facedown=on';
  const game = playAll(newGame({ variant: 'golf', rules, deal: 7 }), ['draw']);
  expect(rulesLink({ variant: 'golf', rules })).toBe(link);
  expect(replayLink(game)).toBe(`${link}&deal=7&moves=d`);
  expect(read(link.toUpperCase().replace(/[?&]\w+=/g, (name) => name.toLowerCase()))).toEqual({
    kind: 'variant',
    variant: 'golf',
    rules,
  });
  expect(read(replayLink(game))).toEqual({ kind: 'replay', game });
  expect(read('/?variant=golf&kings=wrap')).toEqual({ kind: 'variant', variant: 'golf' });
});

test('a daily’s link may carry its date, and a device’s link carries its code', () => {
  expect(dailyLink('golf', '2026-12-25')).toBe('/?daily=golf&date=2026-12-25');
  expect(
    [dailyLink('golf', '2026-12-25'), '/?daily=golf', deviceLink('K7QM 3&')].map(read),
  ).toEqual([
    { kind: 'daily', variant: 'golf', date: '2026-12-25' },
    { kind: 'daily', variant: 'golf' },
    { kind: 'device', code: 'K7QM 3&' },
  ]);
});

test('a link survives a change of letter case and another site’s tracking', () => {
  expect(read('/?variant=TriPeaks&deal=1&jokers=1&moves=3c4cUDWR&fbclid=x').game).toEqual(GAME);
});

test.each([
  ['?deal=4', 'no-variant'],
  ['?variant=golf&deal=four', '“four”'],
  ['?variant=golf&moves=d', 'no-deal'],
  ['?variant=golf&deal=1&jokers=2', 'bad-jokers'],
  ['?variant=golf&facedown=maybe', 'bad-facedown'],
  ['?variant=golf&kings=queen', '“queen”'],
  ['?variant=golf&layout=o.o.o.o.o-o.oo.o.o', 'row 2'],
  ['?variant=black-hole&kings=dead', 'no house rules'],
  ['?layout=o.o.o.o.o-o.o.o.o.o', 'no-variant'],
  ['?daily=golf&date=2026-02-30', 'bad-date'],
  ['?daily=golf&date=today', 'bad-date'],
  ['?variant=tripeaks&deal=1&moves=3C5C', '5♣ does not fit on 3♣'],
  ['?variant=tripeaks&deal=1&moves=3C4', '“4”'],
  [`?variant=golf&deal=1&moves=${'du'.repeat(1001)}`, 'at most 2000 moves'],
  [`?variant=golf&board=${'x'.repeat(5e6)}`, 'too-long'],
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
