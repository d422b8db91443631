// How a race, a round and their rematches begin.
import type { Game } from '@longrun/engine';
import { beginAttempt } from './attempt.ts';
import type { MatchEvent, Race, RaceSeat, Round, Step } from './match.ts';
import { isActor, toPerson, type Actor, type Person } from './person.ts';
import { beginPlay } from './play.ts';
import { findRacePlaces } from './race-clock.ts';
import { dealHole, HOLES, type RoundKey } from './round.ts';
import { makeEmptySeating } from './seats.ts';

export const MIN_RACERS = 2;

type RaceTerms = Pick<Race, 'pace'> & { readonly expected?: number | undefined };

/** A weekly round is played alone. */
type RoundTerms = RaceTerms & { readonly solo?: boolean | undefined; readonly week?: string };

export function addSeat(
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

function makeEmptyRace(id: string, opening: Game, terms: RaceTerms, now: number): Step<Race> {
  const { pace, expected = MIN_RACERS } = terms;
  const race = {
    ...makeEmptySeating(id, now),
    opening,
    pace,
    expected,
    over: false,
    rematch: null,
  };
  return { match: { ...race, kind: 'race' }, events: [] };
}

function makeEmptyRound(id: string, key: RoundKey, terms: RoundTerms, now: number): Step<Round> {
  const { week = null, solo = week !== null } = terms;
  const { match: race } = makeEmptyRace(id, dealHole(key, 1), terms, now);
  const round = { course: key.course, number: key.number, solo, week };
  const marks = Array.from({ length: HOLES }, () => null);
  const begun = solo && ({ pace: 'leisure', expected: 1, startsAt: now, started: true } as const);
  return { match: { ...race, kind: 'round', ...round, marks, ...begun }, events: [] };
}

export function openRace(
  id: string,
  host: Person,
  opening: Game,
  terms: RaceTerms,
  now: number,
): Step {
  return addSeat(makeEmptyRace(id, opening, terms, now), toPerson(host), now);
}

/** One that is played alone starts at once. */
export function openRound(
  id: string,
  host: Person,
  key: RoundKey,
  terms: RoundTerms,
  now: number,
): Step {
  return addSeat(makeEmptyRound(id, key, terms, now), toPerson(host), now);
}

/**
 * The same seats on another deal, or on the round of another number, with their wins so far.
 * Whoever asked for it is the host.
 */
export function openRematch(
  race: Race,
  id: string,
  host: Actor,
  cards: Game | RoundKey,
  now: number,
): Step {
  const places = findRacePlaces(race);
  const seats = race.seats
    .map((seat, index) => ({ ...seat, wins: seat.wins + Number(places[index] === 1) }))
    .filter(({ present }) => present)
    .sort((a, b) => Number(isActor(b, host)) - Number(isActor(a, host)));
  const terms = { pace: race.pace, expected: Math.max(MIN_RACERS, seats.length) };
  const solo = race.kind === 'round' && race.solo;
  const empty: Step<Race> =
    'course' in cards
      ? makeEmptyRound(id, cards, { ...terms, solo }, now)
      : makeEmptyRace(id, cards, terms, now);
  return seats.reduce((step, seat) => addSeat(step, seat, now), empty);
}
