import { newGame, playAll, type Game } from '@longrun/engine';
import { describe, expect, test } from 'vitest';
import { ADA, BO, refusalOf, take } from '../test/people.ts';
import { abandon, beginAttempt, cardsKey, retryAttempt, variantsAlike, withHelp } from './index.ts';
import { advance, erasePlayers, findNextChange, findPlaces, openOwn, viewMatch } from './index.ts';

const golf = newGame({ variant: 'golf', deal: 1 });
const solo = openOwn('s', ADA, golf, { kind: 'solo', source: 'chosen' }, 0).match;
const par = { won: true, score: 5000, exact: true };
const terms = { kind: 'daily', date: '1970-01-01', closesAt: 1000, par } as const;
const daily = openOwn('d', ADA, golf, terms, 0).match;
const draw = (version: number) => ({ type: 'move', version, moves: ['draw'] }) as const;

describe('what counts', () => {
  const key = (variant: string, deal = 5) => cardsKey(newGame({ variant, deal }));
  const begun = (game: Game) => ({ game, fresh: true, helped: false });

  test('a deal has been seen only where the same cards lay in the same places', () => {
    expect(key('tripeaks')).toBe(key('tripeaks-open'));
    expect(key('tripeaks')).not.toBe(key('tripeaks', 6));
    expect(key('golf')).not.toBe(key('golf-relaxed'));
    expect(variantsAlike('golf-classic')).toEqual([
      'golf-relaxed',
      'golf-classic',
      'golf-dead-king',
    ]);
    expect(variantsAlike('golf')).toEqual(['golf']);
  });

  test('a retry is fresh only if nothing was played and no help taken', () => {
    expect(retryAttempt(begun(golf)).fresh).toBe(true);
    expect(retryAttempt(withHelp(begun(golf))).fresh).toBe(false);
    expect(retryAttempt(begun(playAll(golf, ['draw', 'undo']))).fresh).toBe(false);
    expect(retryAttempt(begun(golf), ['draw']).fresh).toBe(false);
    expect(beginAttempt(golf, true).fresh).toBe(false);
  });

  test('leaving resigns a game only after a move, and help after the end is no help', () => {
    expect(abandon(begun(golf)).game.moves).toEqual([]);
    const left = abandon(begun(playAll(golf, ['draw'])));
    expect(left.game.moves).toEqual(['draw', 'resign']);
    expect(withHelp(left).helped).toBe(false);
  });

  test('equal results share a place, and the next one skips as many', () => {
    expect(findPlaces([5, 9, 7, 7], (a, b) => a - b)).toEqual([4, 1, 2, 2]);
  });
});

describe('a game of one’s own', () => {
  test('only its player moves it, under any id that they have had', () => {
    expect(refusalOf(solo, BO, draw(0))).toBe('not-your-game');
    expect(
      viewMatch(take(solo, { ...BO, formerIds: [ADA.id] }, draw(0)).match, BO, 0).version,
    ).toBe(1);
  });

  test('a repeated request gets its events again and changes nothing', () => {
    const first = take(solo, ADA, draw(0));
    const again = take(first.match, ADA, draw(0));
    expect(again.match).toBe(first.match);
    expect(again.events).toEqual(first.events);
    expect(refusalOf(first.match, ADA, draw(2))).toBe('stale-version');
  });

  test('a new deal resigns the game under way, and versions go on growing', () => {
    const moved = take(solo, ADA, draw(0)).match;
    const { match, events } = take(moved, ADA, { type: 'deal', version: 1, deal: 2 });
    expect(events).toMatchObject([
      { type: 'finished', play: { game: { moves: ['draw', 'resign'] } } },
      { type: 'entered', play: { game: { setup: { deal: 2 } } } },
    ]);
    expect(viewMatch(match, ADA, 0)).toMatchObject({ version: 3, fresh: true, source: 'winnable' });
    expect(refusalOf(match, ADA, draw(0))).toBe('stale-version');
  });

  test('a hint marks the game as helped, and a retry is not fresh', () => {
    const helped = take(take(solo, ADA, { type: 'hint' }).match, ADA, draw(0)).match;
    expect(viewMatch(helped, ADA, 0).helped).toBe(true);
    const { match } = take(helped, ADA, { type: 'deal', version: 1, deal: 'retry' });
    expect(viewMatch(match, ADA, 0)).toMatchObject({ fresh: false, helped: false, deal: 1 });
    expect(viewMatch(match, null, 0)).not.toHaveProperty('deal');
  });

  test('it goes when its player is erased, and only then', () => {
    expect(erasePlayers(solo, [ADA.id], 0)).toBeNull();
    expect(erasePlayers(solo, [BO.id], 0)?.match).toBe(solo);
  });
});

describe('a daily', () => {
  test('it is resigned as of its closing time, however late anyone looks', () => {
    expect(findNextChange(daily)).toBe(1000);
    expect(advance(daily, 999).match).toBe(daily);
    const { match, events } = advance(daily, 5000);
    expect(events).toMatchObject([{ type: 'finished', play: { lastTurn: { at: 1000 } } }]);
    expect(findNextChange(match)).toBeNull();
    expect(refusalOf(daily, ADA, draw(0), 1000)).toBe('daily-closed');
  });

  test('it has no hint or retry, and no record until it closes', () => {
    expect(refusalOf(daily, ADA, { type: 'hint' })).toBe('not-offered');
    expect(refusalOf(daily, ADA, { type: 'deal', version: 0, deal: 'retry' })).toBe('not-offered');
    const { match } = take(daily, ADA, { type: 'move', version: 0, moves: ['resign'] });
    expect(viewMatch(match, ADA, 999)).not.toHaveProperty('record');
    expect(viewMatch(match, BO, 999)).not.toHaveProperty('view');
    expect(viewMatch(match, BO, 1000)).toHaveProperty('record');
  });
});
