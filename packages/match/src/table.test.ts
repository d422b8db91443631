import { newGame } from '@longrun/engine';
import { expect, test } from 'vitest';
import { ADA, BO, crowd, CY, refusalOf, seat, START, take } from '../test/people.ts';
import { erasePlayers, openTable, viewMatch, type Match } from './index.ts';

const game = newGame({ variant: 'tripeaks', deal: 1, undo: false });
const waiting = seat(openTable('t', ADA, game, 0).match, BO);
const table = take(waiting, ADA, START).match;
const moves = (version: number, ...list: string[]) =>
  ({ type: 'move', version, moves: list }) as const;
const seen = (match: Match) => viewMatch(match, null, 0);
const afterRun = take(table, ADA, moves(0, '3C', '4C', 'draw')).match;

test('no card is shown or played until the host starts', () => {
  expect(seen(waiting)).not.toHaveProperty('view');
  expect(refusalOf(waiting, ADA, moves(0, 'draw'))).toBe('not-started');
  expect(refusalOf(waiting, BO, START)).toBe('not-host');
});

test('a merged player plays both seats in turn, and leaves both', () => {
  const merged = { ...ADA, formerIds: [BO.id] };
  expect([table, afterRun].map((match) => viewMatch(match, merged, 0).you)).toEqual([1, 2]);
  const left = take(seat(afterRun, CY), merged, { type: 'leave' }).match;
  expect(seen(left).seats.filter(({ present }) => present)).toMatchObject([{ name: 'Cy' }]);
});

test('a turn is one run: its points go to the player, and a draw passes it on', () => {
  expect(seen(afterRun)).toMatchObject({ turn: 2, seats: [{ score: 30 }, { score: 0 }] });
  expect(refusalOf(afterRun, ADA, moves(3, 'draw'))).toBe('not-your-turn');
  expect(refusalOf(afterRun, CY, moves(3, 'draw'))).toBe('not-seated');
  expect(refusalOf(table, ADA, moves(0, 'draw', 'draw'))).toBe('not-your-turn');
});

test('the same request from the next player is a stale move, not a repeat', () => {
  const drawn = take(table, ADA, moves(0, 'draw')).match;
  expect(take(drawn, ADA, moves(0, 'draw')).match).toBe(drawn);
  expect(refusalOf(drawn, BO, moves(0, 'draw'))).toBe('stale-version');
});

test('an idle player can be skipped after two minutes, once', () => {
  const three = seat(table, CY);
  expect(refusalOf(three, BO, { type: 'skip' }, 119_999)).toBe('too-soon');
  expect(refusalOf(three, ADA, { type: 'skip' }, 120_000)).toBe('own-turn');
  const skipped = take(three, BO, { type: 'skip' }, 120_000).match;
  expect(seen(skipped).turn).toBe(2);
  expect(refusalOf(skipped, CY, { type: 'skip' }, 120_001)).toBe('too-soon');
});

test('a host who leaves hands over, and keeps their points for when they come back', () => {
  const left = take(afterRun, ADA, { type: 'leave' }).match;
  expect(seen(left).seats).toMatchObject([{ present: false, host: false }, { host: true }]);
  expect(seen(seat(left, ADA)).seats).toMatchObject([
    { name: 'Bo', host: true },
    { name: 'Ada', score: 30 },
  ]);
});

test('only the host, or a moderator of its server, ends a table, and it counts for those who moved', () => {
  expect(refusalOf(afterRun, BO, moves(3, 'resign'))).toBe('not-host');
  const inServer = (serverId: string) => ({
    ...CY,
    discord: { userId: '1', name: 'Cy', serverId, moderator: true },
  });
  const mixed = seat(afterRun, { ...inServer('home'), id: 'id-of-di' });
  expect(refusalOf(mixed, inServer('away'), moves(3, 'resign'))).toBe('not-host');
  const { events } = take(mixed, inServer('home'), moves(3, 'resign'));
  expect(events.filter(({ type }) => type === 'finished')).toMatchObject([{ playerId: ADA.id }]);
});

test('after the end anyone seated may deal again, and the points start afresh', () => {
  const over = take(afterRun, ADA, moves(3, 'resign')).match;
  expect(seen(over).seats.map(({ place }) => place)).toEqual([1, 2]);
  const next = take(over, BO, { type: 'deal', version: 4, deal: 2 }).match;
  expect(seen(next)).toMatchObject({
    status: 'playing',
    version: 5,
    seats: [{ score: 0 }, { score: 0 }],
  });
});

test('an eleventh player is refused', () => {
  expect(refusalOf(seat(table, ...crowd(8)), CY, { type: 'join' })).toBe('match-full');
});

test('an erased player leaves no trace, and the table goes with the last one', () => {
  const { match } = erasePlayers(afterRun, [ADA.id], 0)!;
  expect(JSON.stringify(match)).not.toMatch(/ada/i);
  expect(erasePlayers(match, [BO.id], 0)).toBeNull();
});

test('a Discord name is shown only to the bot, in the server where it was given', () => {
  const asker = (serverId: string) => ({ ...BO, discord: { userId: '2', name: 'bo', serverId } });
  const mixed = seat(table, { ...CY, discord: { userId: '3', name: 'cy_99', serverId: 'home' } });
  const tells = (viewer: typeof BO | null) =>
    JSON.stringify(viewMatch(mixed, viewer, 0)).includes('cy_99');
  expect([null, BO, asker('away'), asker('home')].map(tells)).toEqual([false, false, false, true]);
});
