// Who sits at a table and whose turn it is.
import type { Table } from './match.ts';
import { isActor, isInServer, toPerson, withName, type Actor } from './person.ts';
import { RefusalError } from './refusal.ts';
import { findHost, findSeat, IDLE_MS, listPresent, replaceSeat } from './seats.ts';
import { requireRoom, requireSeat } from './seats.ts';

export function passTurn(table: Table, now: number): Table {
  const players = listPresent(table);
  const next = players[(players.findIndex(({ id }) => id === table.turn) + 1) % players.length];
  return { ...table, turn: next?.id ?? null, idleSince: now };
}

/** Someone who comes back keeps their points, and goes last in the order of turns. */
export function joinTable(table: Table, actor: Actor, now: number): Table {
  const earlier = findSeat(table, actor);
  if (earlier?.present) return { ...table, seats: replaceSeat(table, withName(earlier, actor)) };
  requireRoom(table, actor);
  const seat = earlier
    ? { ...withName(earlier, actor), present: true }
    : { ...toPerson(actor), number: table.nextSeat, points: 0, moved: false, present: true };
  const seats = [...table.seats.filter((other) => other !== earlier), seat];
  const joined = { ...table, seats, nextSeat: Math.max(table.nextSeat, seat.number + 1) };
  return table.turn === null ? passTurn(joined, now) : joined;
}

/** Someone who has moved stays in the standings. */
export function leaveTable(table: Table, id: string, now: number): Table {
  const passed = table.turn === id ? passTurn(table, now) : table;
  const seats = table.seats
    .filter((seat) => seat.id !== id || seat.moved)
    .map((seat) => (seat.id === id ? { ...seat, present: false } : seat));
  return { ...passed, seats, turn: passed.turn === id ? null : passed.turn };
}

export function findSkipTime({ idleSince }: Table): number {
  return idleSince + IDLE_MS;
}

export function skipTurn(table: Table, actor: Actor, now: number): Table {
  if (requireSeat(table, actor).id === table.turn) throw new RefusalError('own-turn');
  if (now < findSkipTime(table)) throw new RefusalError('too-soon');
  return passTurn(table, now);
}

/** Every point and penalty goes to the player in turn. */
export function creditMove(table: Table, points: number, now: number): Table {
  const seats = table.seats.map((seat) =>
    seat.id === table.turn ? { ...seat, points: seat.points + points, moved: true } : seat,
  );
  return { ...table, seats, idleSince: now };
}

/** The host may, and so may a moderator of a Discord server that the table is played in. */
export function mayEndTable(table: Table, actor: Actor): boolean {
  const host = findHost(table);
  if (host && isActor(host, actor)) return true;
  const server = actor.discord?.moderator ? actor.discord.serverId : null;
  return !!server && (!host || table.seats.some(({ discord }) => isInServer(discord, server)));
}
