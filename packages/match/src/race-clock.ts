// When a race starts and ends, and who won it.
import { compareResults, resultOf } from '@longrun/scoring';
import { isFinished } from './attempt.ts';
import type { MatchEvent, Race, RaceSeat, Step } from './match.ts';
import { findPlaces } from './places.ts';
import { resignPlay } from './play.ts';
import { isDueToStart } from './seats.ts';

const LENGTH_MS = { live: 10 * 60_000, leisure: 24 * 3_600_000 };

export function findDeadline({ startsAt, pace }: Race): number | null {
  return startsAt === null ? null : startsAt + LENGTH_MS[pace];
}

/** In the order of the seats. In a live race, the earlier finish parts equal results. */
export function findRacePlaces({ seats, pace, opening }: Race): number[] {
  const finishes = seats.map(({ play }) => ({ ...resultOf(play.game), at: play.lastTurn.at }));
  return findPlaces(
    finishes,
    (a, b) => compareResults(opening.setup, a, b) || (pace === 'live' ? b.at - a.at : 0),
  );
}

/** Someone who never made a move of their own has no game to count. */
function tookPart({ coach, play }: RaceSeat): boolean {
  return coach === null && play.game.moves.some((move) => move !== 'resign');
}

function end(race: Race, at: number): Step<Race> {
  const seats = race.seats.map((seat) => ({ ...seat, play: resignPlay(seat.play, at) }));
  const events = seats
    .filter(tookPart)
    .map(({ id, play }): MatchEvent => ({ type: 'finished', playerId: id, play }));
  return { match: { ...race, seats, over: true }, events };
}

/** Starts the race if its countdown has run out, and ends it if its time has or all have finished. */
export function advanceRace(before: Race, now: number): Step<Race> {
  const race = isDueToStart(before, now) ? { ...before, started: true } : before;
  const deadline = findDeadline(race);
  if (race.over || !race.started || deadline === null) return { match: race, events: [] };
  if (now >= deadline) return end(race, deadline);
  const awaitsFriends = race.pace === 'leisure' && race.seats.length < race.expected;
  const allFinished = !awaitsFriends && race.seats.every(({ play }) => isFinished(play));
  return allFinished ? end(race, now) : { match: race, events: [] };
}
