import { newGame, playAll } from '@longrun/engine';
import { expect, test } from 'vitest';
import { ADA, BO, crowd, CY, refusalOf, seat, START, take } from '../test/people.ts';
import { advance, findNextChange, findParting, openRace, openRematch, viewMatch } from './index.ts';
import type { Actor, Match, Race } from './index.ts';

const game = newGame({ variant: 'tripeaks', deal: 1 });
const open = (pace: Race['pace'], expected?: number) =>
  openRace('r', ADA, game, { pace, expected }, 0).match;
const lobby = seat(open('live'), BO);
const race = take(lobby, ADA, START).match;
const seen = (match: Match, viewer: Actor | null = null) => viewMatch(match, viewer, 0);
const places = (match: Match) => seen(match).seats.map(({ place }) => place);

function finish(match: Match, actor: Actor, now: number, ...moves: string[]): Match {
  return take(match, actor, { type: 'move', version: 0, moves: [...moves, 'resign'] }, now).match;
}

test('a live race needs two, and its cards come only when the countdown ends', () => {
  expect(refusalOf(open('live'), ADA, START)).toBe('too-few-players');
  const counting = take(lobby, ADA, { type: 'start', countdownMs: 3000 }).match;
  expect(seen(counting, ADA)).toMatchObject({ status: 'waiting' });
  expect(seen(counting, ADA)).not.toHaveProperty('view');
  expect(findNextChange(counting)).toBe(3000);
  expect(seen(advance(counting, 3000).match, ADA)).toMatchObject({ status: 'playing', version: 0 });
});

test('a countdown stops when the only rival leaves', () => {
  const counting = take(lobby, ADA, { type: 'start', countdownMs: 3000 }).match;
  expect(findNextChange(take(counting, BO, { type: 'leave' }).match)).toBeNull();
});

test('a late joiner, an eleventh player and a removed one are each told why', () => {
  expect([lobby, race].map((match) => seen(match, CY).joinRefusal)).toEqual([
    null,
    'already-started',
  ]);
  expect(refusalOf(race, CY, { type: 'join' })).toBe('already-started');
  expect(refusalOf(seat(lobby, ...crowd(8)), CY, { type: 'join' })).toBe('match-full');
  expect(refusalOf(lobby, BO, { type: 'remove', seat: 1 })).toBe('not-host');
  const removed = take(lobby, ADA, { type: 'remove', seat: 2 }).match;
  expect(refusalOf(removed, BO, { type: 'join' })).toBe('removed');
  expect(refusalOf(race, ADA, { type: 'remove', seat: 2 })).toBe('already-started');
});

test('a race has no hints, and a refused request is no look at the stock', () => {
  expect(refusalOf(race, ADA, { type: 'hint' })).toBe('not-offered');
  expect(refusalOf(race, ADA, { type: 'move', version: 0, moves: ['draw', '3C'] })).toBe(
    'blind-move',
  );
});

test('results decide the places; then time if live, and at leisure equals share', () => {
  expect(places(finish(finish(race, BO, 1, '3C'), ADA, 2, '3C', '4C'))).toEqual([1, 2]);
  expect(places(finish(finish(race, BO, 1, '3C'), ADA, 2, '3C'))).toEqual([2, 1]);
  const leisure = seat(take(open('leisure'), ADA, START).match, BO);
  expect(places(finish(finish(leisure, BO, 1, '3C'), ADA, 2, '3C'))).toEqual([1, 1]);
});

test('at the deadline scores stand, and someone who never moved has no result', () => {
  const moved = take(race, ADA, { type: 'move', version: 0, moves: ['3C'] }).match;
  expect(advance(moved, 599_999).match).toBe(moved);
  const { match, events } = advance(moved, 600_000);
  expect(seen(match)).toMatchObject({
    status: 'over',
    seats: [{ score: 10, place: 1 }, { place: 2 }],
  });
  expect(events).toMatchObject([{ type: 'finished', playerId: ADA.id }]);
  expect(refusalOf(match, BO, { type: 'move', version: 1, moves: ['draw'] })).toBe('match-over');
});

test('a challenge stays open for a day, until as many have played as were expected', () => {
  const sent = finish(take(open('leisure', 3), ADA, START).match, ADA, 0, '3C');
  expect(findNextChange(sent)).toBe(86_400_000);
  const second = finish(seat(sent, BO), BO, 0, '5C');
  expect(seen(second).status).toBe('playing');
  expect(seen(finish(seat(second, CY), CY, 0)).status).toBe('over');
});

test('the coach takes a seat but never hosts, and has no result to report', () => {
  const coached = take(open('live'), ADA, { type: 'seat-coach', strength: 'sharp', name: 'Coach' });
  expect(coached.events).toEqual([]);
  const left = take(seat(coached.match, BO), ADA, { type: 'leave' }).match;
  expect(seen(left).seats).toMatchObject([
    { coach: 'sharp', host: false },
    { name: 'Bo', host: true },
  ]);
});

test('a rematch has the same seats and a running tally, and is asked for once', () => {
  expect(refusalOf(race, BO, { type: 'rematch', id: 'next' })).toBe('match-not-over');
  const over = finish(finish(race, ADA, 1, '3C'), BO, 2);
  const asked = take(over, BO, { type: 'rematch', id: 'next' }).match;
  expect(seen(take(asked, ADA, { type: 'rematch', id: 'other' }).match).rematch).toBe('next');
  expect(seen(openRematch(asked as Race, 'next', BO, game, 0).match)).toMatchObject({
    status: 'waiting',
    seats: [
      { name: 'Bo', host: true, wins: 0 },
      { name: 'Ada', wins: 1 },
    ],
  });
});

test('two racers who are merged go on with the game played furthest, and nobody waits for the other', () => {
  const three = take(seat(lobby, CY), ADA, START).match;
  const moved = take(three, BO, { type: 'move', version: 0, moves: ['3C'] }).match;
  const merged = { ...ADA, formerIds: [BO.id] };
  expect(seen(moved, merged)).toMatchObject({ you: 2, version: 1 });
  const done = take(moved, merged, { type: 'move', version: 1, moves: ['resign'] }).match;
  const over = finish(done, CY, 0);
  expect(seen(over, merged)).toMatchObject({ status: 'over', you: 2 });
  expect(seen(openRematch(over as Race, 'next', merged, game, 0).match).seats).toHaveLength(2);
});

test('two games part at the first standing move that differs, or where one stopped', () => {
  const one = playAll(game, ['3C', '4C', 'draw']);
  const other = playAll(game, ['5C', 'undo', '3C', '4C', '5C']);
  expect(findParting(one, other)).toMatchObject({
    position: { moves: ['3C', '4C'] },
    moves: ['draw', '5C'],
  });
  expect(findParting(playAll(game, ['3C', 'resign']), one)?.moves).toEqual([null, '4C']);
  expect(findParting(one, playAll(one, ['resign']))).toBeNull();
});
