// What tables and races share: sitting down, the host, and the start.
import { MAX_SEATS, type Play, type Race, type Seat, type Seated, type Table } from './match.ts';
import { isActor, type Actor } from './person.ts';
import { RefusalError } from './refusal.ts';

export function emptySeating(id: string, now: number): Seated<never> {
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
  const weigh = ({ id, play }: Own): number => play?.game.moves.length ?? Number(id === match.turn);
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
  if (match.kind === 'race' && match.over) return 'match-over';
  if (match.removed.some((id) => isActor({ id }, actor))) return 'removed';
  if (match.kind === 'race' && match.started && match.pace === 'live') return 'already-started';
  const taken = match.kind === 'race' ? match.seats : listPresent(match);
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
