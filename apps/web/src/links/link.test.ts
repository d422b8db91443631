import { formatBoard, GameError, newGame, playAll } from '@longrun/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, fuzzRuns } from '../../../../packages/engine/test/damage.ts';
import { dailyLink, dealLink, deviceLink, LinkError, parseLink, replayLink } from './link.ts';
import { rulesLink, screenLink, findLinkedScreen } from './link.ts';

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

test('a damaged link is refused with a reason, or opens what its own link opens again', async () => {
  const rules = { layout: '.#.#.#.#\n\n#.#.#.#.#.#', faceDown: true, kings: 'dead' };
  const house = newGame({ variant: 'golf', rules, deal: 7, undo: false });
  const links = fc.constantFrom(
    replayLink(GAME),
    replayLink(playAll(house, ['draw'])),
    dealLink(newGame({ variant: 'golf', rules, board: formatBoard(house) }).setup),
    rulesLink({ variant: 'golf', rules: { scoring: 'strokes' } }),
    dailyLink('golf', '2026-12-25'),
    deviceLink('K7QM-3PXA'),
    ...['match=BCD-FGH-JKL', 'puzzle=12', 'course=open&round=4', 'solve'].map((end) => `/?${end}`),
  );
  const names = ['board', 'daily', 'date', 'deal', 'layout', 'moves', 'undo', 'variant', 'match'];
  const words = [...names.map((name) => `&${name}=`), '%', '%00', '%ED%A0%80', '&', '+', '-', 'o'];
  const rewrite = (link) => {
    if (link.kind === 'deal') return dealLink(link.game.setup);
    if (link.kind === 'variant') return rulesLink(link);
    if (link.kind === 'device') return deviceLink(link.code);
    return screenLink(findLinkedScreen(link)) ?? '/';
  };
  const outcomes = new Set();
  const property = fc.property(damaged(links, words), (text) => {
    let link;
    try {
      link = read(text);
    } catch (error) {
      if (!(error instanceof GameError || error instanceof LinkError)) throw error;
      return void outcomes.add(error.constructor.name);
    }
    outcomes.add(link.kind);
    expect(read(rewrite(link))).toEqual(link);
  });
  await fc.assert(property, fuzzRuns(2000));
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['replay', 'deal', 'daily', 'round', 'GameError', 'LinkError']),
  );
});
