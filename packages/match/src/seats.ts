// What tables and races share: sitting down, the host, and the start.
import { isRace, MAX_SEATS } from './match.ts';
import type { Play, Race, Seat, Seated, Table } from './match.ts';
import { isActor, type Actor } from './person.ts';
import { countVersion } from './play.ts';
import { RefusalError } from './refusal.ts';

/** How long the others wait for a player in turn, or for the host of a lobby. */
export const IDLE_MS: number = 2 * 60_000;

export function makeEmptySeating(id: string, now: number): Seated<never> {
  const waiting = { startsAt: null, started: false };
  return { id, revision: 0, changedAt: now, seats: [], nextSeat: 1, removed: [], ...waiting };
}

export function listPresent<Own extends Seat>({ seats }: Seated<Own>): Own[] {
  return seats.filter(({ present }) => present);
}

/** More than one where two players who had both sat down have been merged. */
export function listOwnSeats<Own extends Seat>(match: Seated<Own>, actor: Actor | null): Own[] {
  return listPresent(match).filter((seat) => isActor(seat, actor));
}

/** Of several, the one in turn at a table, and the one played furthest in a race. */
export function findSeat<Own extends Seat & { readonly play?: Play }>(
  match: Seated<Own> & { readonly turn?: string | null },
  actor: Actor | null,
): Own | undefined {
  const weigh = ({ id, play }: Own): number =>
    play ? countVersion(play) : Number(id === match.turn);
  const [present] = listOwnSeats(match, actor).sort((a, b) => weigh(b) - weigh(a));
  return present ?? match.seats.find((seat) => isActor(seat, actor));
}

/** Whoever has sat longest, so that a host who leaves hands over. The coach never hosts. */
export function findHost(match: Table | Race): Seat | undefined {
  return match.seats.find((seat) => seat.present && !('coach' in seat && seat.coach));
}

export function requireSeat<Own extends Seat>(match: Seated<Own>, actor: Actor): Own {
  const seat = findSeat(match, actor);
  if (seat?.present) return seat;
  throw new RefusalError('not-seated');
}

export function requireHost(match: Table | Race, actor: Actor): void {
  const host = findHost(match);
  if (!host || !isActor(host, actor)) throw new RefusalError('not-host');
}

export type JoinRefusal = 'match-over' | 'already-started' | 'removed' | 'match-full';

/** Why someone without a seat cannot take one. In a race, the seat of one who left is still taken. */
export function findJoinRefusal(match: Table | Race, actor: Actor | null): JoinRefusal | null {
  if (isRace(match) && match.over) return 'match-over';
  if (match.removed.some((id) => isActor({ id }, actor))) return 'removed';
  if (match.kind === 'round' && match.solo) return 'already-started';
  if (isRace(match) && match.started && match.pace === 'live') return 'already-started';
  const taken = isRace(match) ? match.seats : listPresent(match);
  return taken.length >= MAX_SEATS ? 'match-full' : null;
}

export function requireRoom(match: Table | Race, actor: Actor): void {
  const refusal = findJoinRefusal(match, actor);
  if (refusal) throw new RefusalError(refusal);
}

export function replaceSeat<Own extends Seat>({ seats }: Seated<Own>, seat: Own): Own[] {
  return seats.map((other) => (other.number === seat.number ? seat : other));
}

/** Asking again changes nothing, so that a repeated request is safe. */
export function scheduleStart<Kind extends Table | Race>(
  match: Kind,
  actor: Actor,
  at: number,
): Kind {
  requireHost(match, actor);
  return match.startsAt === null ? { ...match, startsAt: at } : match;
}

/**
 * Nothing tells a host who has gone from one who waits, so once nothing has happened in a lobby for
 * a while, anyone seated may take their place at the head of the seats.
 */
export function takeOverLobby<Kind extends Table | Race>(
  match: Kind,
  actor: Actor,
  now: number,
): Kind {
  const seats: readonly Seat[] = match.seats;
  const seat = requireSeat<Seat>(match, actor);
  if (seat === findHost(match)) return match;
  if (match.startsAt !== null) throw new RefusalError('already-started');
  if (now < match.changedAt + IDLE_MS) throw new RefusalError('too-soon');
  const turn = match.kind === 'table' && { turn: seat.id };
  return { ...match, seats: [seat, ...seats.filter((other) => other !== seat)], ...turn };
}

export function isDueToStart({ startsAt, started }: Seated<Seat>, now: number): boolean {
  return !started && startsAt !== null && now >= startsAt;
}

/** The seat that the host may take away. Its player cannot sit down again. */
export function findRemovable(match: Table | Race, actor: Actor, number: number): Seat {
  requireHost(match, actor);
  if (match.startsAt !== null) throw new RefusalError('already-started');
  const seat = match.seats.find((other) => other.number === number && !isActor(other, actor));
  if (!seat) throw new RefusalError('unknown-seat');
  return seat;
}
