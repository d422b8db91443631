// Two to ten players, each with their own game of one secret deal, or of each hole of a course.
import { findHoleJustEnded, resignSeat, withPlay } from './holes.ts';
import { withoutEvents } from './match.ts';
import type { Action, Race, RaceSeat, Step, Strength } from './match.ts';
import { parseMoves, playWithoutPeeking } from './moves.ts';
import { addSeat, MIN_RACERS } from './open-race.ts';
import { toPerson, withName, type Actor } from './person.ts';
import { checkVersion, describeMoves, findRepeat, withTurn } from './play.ts';
import { RefusalError } from './refusal.ts';
import { findRemovable, findSeat, listOwnSeats, replaceSeat, requireHost } from './seats.ts';
import { requireRoom, requireSeat, scheduleStart, takeOverLobby } from './seats.ts';

function join(race: Race, actor: Actor, now: number): Step<Race> {
  const seat = findSeat(race, actor);
  if (seat) {
    return withoutEvents({
      ...race,
      seats: replaceSeat(race, { ...withName(seat, actor), present: true }),
    });
  }
  requireRoom(race, actor);
  return addSeat(withoutEvents(race), toPerson(actor), now);
}

function seatCoach(
  race: Race,
  actor: Actor,
  coach: Strength,
  name: string,
  now: number,
): Step<Race> {
  requireHost(race, actor);
  if (race.startsAt !== null) throw new RefusalError('already-started');
  requireRoom(race, actor);
  return addSeat(withoutEvents(race), { id: `coach:${race.nextSeat}`, name, coach }, now);
}

/** Before the start the seat goes, and a countdown that lacks racers stops. Later the score stands. */
export function leaveRace(race: Race, seat: RaceSeat, now: number): Race {
  if (race.started) {
    const left = { ...resignSeat(race, seat, now), present: false };
    return { ...race, seats: replaceSeat(race, left) };
  }
  const seats = race.seats.filter(({ number }) => number !== seat.number);
  return { ...race, seats, startsAt: canStart({ ...race, seats }) ? race.startsAt : null };
}

/** Nobody can play the second seat of a merged player, and the race would wait for it. */
function leaveSpareSeats(race: Race, actor: Actor, now: number): Race {
  const kept = findSeat(race, actor);
  const spare = listOwnSeats(race, actor).filter((seat) => seat !== kept);
  return spare.reduce((rest, seat) => leaveRace(rest, seat, now), race);
}

/** A challenge at leisure may be played before anyone has taken it up. */
function canStart({ pace, seats }: Race): boolean {
  return seats.some(({ coach }) => !coach) && (pace === 'leisure' || seats.length >= MIN_RACERS);
}

function applyMoves(
  race: Race,
  actor: Actor,
  version: number,
  typed: readonly string[],
  now: number,
): Step<Race> {
  const seat = requireSeat(race, actor);
  if (!race.started) throw new RefusalError('not-started');
  const moves = parseMoves(typed);
  const repeat = findRepeat(findHoleJustEnded(seat) ?? seat.play, version, moves);
  if (repeat) return { match: race, events: [repeat] };
  if (race.over) throw new RefusalError('match-over');
  checkVersion(seat.play, version);
  const game = playWithoutPeeking(seat.play.game, moves);
  const seats = replaceSeat(race, withPlay(race, seat, withTurn(seat.play, game, now)));
  return { match: { ...race, seats }, events: [describeMoves(seat.play.game, game)] };
}

export function applyToRace(before: Race, actor: Actor, action: Action, now: number): Step<Race> {
  const race = leaveSpareSeats(before, actor, now);
  switch (action.type) {
    case 'move':
      return applyMoves(race, actor, action.version, action.moves, now);
    case 'join':
      return join(race, actor, now);
    case 'leave':
      return withoutEvents(leaveRace(race, requireSeat(race, actor), now));
    case 'start': {
      const scheduled = scheduleStart(race, actor, now + action.countdownMs);
      if (scheduled !== race && !canStart(race)) throw new RefusalError('too-few-players');
      return withoutEvents(scheduled);
    }
    case 'skip':
      if (race.started) throw new RefusalError('not-offered');
      return withoutEvents(takeOverLobby(race, actor, now));
    case 'remove': {
      const { id } = findRemovable(race, actor, action.seat);
      const seats = race.seats.filter((seat) => seat.id !== id);
      return withoutEvents({ ...race, seats, removed: [...race.removed, id] });
    }
    case 'seat-coach':
      return seatCoach(race, actor, action.strength, action.name, now);
    case 'rematch':
      requireSeat(race, actor);
      if (race.kind === 'round' && race.week !== null) throw new RefusalError('not-offered');
      if (!race.over) throw new RefusalError('match-not-over');
      return withoutEvents(race.rematch === null ? { ...race, rematch: action.id } : race);
    default:
      throw new RefusalError('not-offered');
  }
}
