// Two to ten players, each with their own game of one secret deal.
import type { Game } from '@longrun/engine';
import { beginAttempt } from './attempt.ts';
import type { Action, MatchEvent, Race, RaceSeat, Step, Strength } from './match.ts';
import { parseMoves, playWithoutPeeking } from './moves.ts';
import { isActor, toPerson, withName, type Actor, type Person } from './person.ts';
import { beginPlay, checkVersion, describeMoves, findRepeat } from './play.ts';
import { resignPlay, withTurn } from './play.ts';
import { findRacePlaces } from './race-clock.ts';
import { RefusalError } from './refusal.ts';
import { emptySeating, findRemovable, findSeat, replaceSeat, requireHost } from './seats.ts';
import { listOwnSeats, requireRoom, requireSeat, scheduleStart } from './seats.ts';

const MIN_RACERS = 2;

type Terms = Pick<Race, 'pace'> & { readonly expected?: number | undefined };

function quietly(match: Race): Step<Race> {
  return { match, events: [] };
}

function addSeat(
  { match: race, events }: Step<Race>,
  person: Person & Partial<Pick<RaceSeat, 'wins' | 'coach'>>,
  now: number,
): Step<Race> {
  const { wins = 0, coach = null } = person;
  const play = beginPlay(beginAttempt(race.opening, false), now);
  const seat = { ...toPerson(person), number: race.nextSeat, present: true, play, wins, coach };
  const entered: MatchEvent[] = coach ? [] : [{ type: 'entered', playerId: seat.id, play }];
  return {
    match: { ...race, seats: [...race.seats, seat], nextSeat: race.nextSeat + 1 },
    events: [...events, ...entered],
  };
}

function emptyRace(id: string, opening: Game, terms: Terms, now: number): Step<Race> {
  const { pace, expected = MIN_RACERS } = terms;
  const race = { ...emptySeating(id, now), opening, pace, expected, over: false, rematch: null };
  return quietly({ ...race, kind: 'race' });
}

export function openRace(id: string, host: Person, opening: Game, terms: Terms, now: number): Step {
  return addSeat(emptyRace(id, opening, terms, now), toPerson(host), now);
}

/** The same seats on another deal, with their wins so far. Whoever asked for it is the host. */
export function openRematch(race: Race, id: string, host: Actor, opening: Game, now: number): Step {
  const places = findRacePlaces(race);
  const seats = race.seats
    .map((seat, index) => ({ ...seat, wins: seat.wins + Number(places[index] === 1) }))
    .filter(({ present }) => present)
    .sort((a, b) => Number(isActor(b, host)) - Number(isActor(a, host)));
  const terms = { pace: race.pace, expected: Math.max(MIN_RACERS, seats.length) };
  return seats.reduce((step, seat) => addSeat(step, seat, now), emptyRace(id, opening, terms, now));
}

function join(race: Race, actor: Actor, now: number): Step<Race> {
  const seat = findSeat(race, actor);
  if (seat) {
    return quietly({
      ...race,
      seats: replaceSeat(race, { ...withName(seat, actor), present: true }),
    });
  }
  requireRoom(race, actor);
  return addSeat(quietly(race), toPerson(actor), now);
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
  return addSeat(quietly(race), { id: `coach:${race.nextSeat}`, name, coach }, now);
}

/** Before the start the seat goes, and a countdown that lacks racers stops. Later the score stands. */
export function leaveRace(race: Race, seat: RaceSeat, now: number): Race {
  if (race.started) {
    const left = { ...seat, present: false, play: resignPlay(seat.play, now) };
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

function move(
  race: Race,
  actor: Actor,
  version: number,
  typed: readonly string[],
  now: number,
): Step<Race> {
  const seat = requireSeat(race, actor);
  if (!race.started) throw new RefusalError('not-started');
  const moves = parseMoves(typed);
  const repeat = findRepeat(seat.play, version, moves);
  if (repeat) return { match: race, events: [repeat] };
  if (race.over) throw new RefusalError('match-over');
  checkVersion(seat.play, version);
  const game = playWithoutPeeking(seat.play.game, moves);
  const seats = replaceSeat(race, { ...seat, play: withTurn(seat.play, game, now) });
  return { match: { ...race, seats }, events: [describeMoves(seat.play.game, game)] };
}

export function applyToRace(before: Race, actor: Actor, action: Action, now: number): Step<Race> {
  const race = leaveSpareSeats(before, actor, now);
  switch (action.type) {
    case 'move':
      return move(race, actor, action.version, action.moves, now);
    case 'join':
      return join(race, actor, now);
    case 'leave':
      return quietly(leaveRace(race, requireSeat(race, actor), now));
    case 'start': {
      const scheduled = scheduleStart(race, actor, now + action.countdownMs);
      if (scheduled !== race && !canStart(race)) throw new RefusalError('too-few-players');
      return quietly(scheduled);
    }
    case 'remove': {
      const { id } = findRemovable(race, actor, action.seat);
      const seats = race.seats.filter((seat) => seat.id !== id);
      return quietly({ ...race, seats, removed: [...race.removed, id] });
    }
    case 'seat-coach':
      return seatCoach(race, actor, action.strength, action.name, now);
    case 'rematch':
      requireSeat(race, actor);
      if (!race.over) throw new RefusalError('match-not-over');
      return quietly(race.rematch === null ? { ...race, rematch: action.id } : race);
    default:
      throw new RefusalError('not-offered');
  }
}
