// When a race starts and ends, and who won it.
import { compareResults, resultOf, type Result } from '@longrun/scoring';
import { isFinished } from './attempt.ts';
import { addPastScores, hasMoved, resignSeat } from './holes.ts';
import type { MatchEvent, Race, RaceSeat, Step } from './match.ts';
import { findPlaces } from './places.ts';
import { countStrokes } from './scorecard.ts';
import { isDueToStart } from './seats.ts';
import { weekClosesAt } from './week.ts';

const LIVE_MS = { race: 10 * 60_000, round: 30 * 60_000 };
const LEISURE_MS = 24 * 3_600_000;

export function findDeadline(race: Race): number | null {
  if (race.kind === 'round' && race.solo)
    return race.week === null ? null : weekClosesAt(race.week);
  const { startsAt, pace, kind } = race;
  return startsAt === null ? null : startsAt + (pace === 'live' ? LIVE_MS[kind] : LEISURE_MS);
}

/** A round's holes compare by score alone, so their scores add up. */
function findTotal(seat: RaceSeat): Result {
  const { won, score } = resultOf(seat.play.game);
  return { won, score: score + addPastScores(seat) };
}

/** In the order of the seats. In a live race, the earlier finish parts equal results. */
export function findRacePlaces({ seats, pace, opening }: Race): number[] {
  const finishes = seats.map((seat) => ({ ...findTotal(seat), at: seat.play.lastTurn.at }));
  return findPlaces(
    finishes,
    (a, b) => compareResults(opening.setup, a, b) || (pace === 'live' ? b.at - a.at : 0),
  );
}

/** Someone who never made a move of their own has no game to count, unless it was their one attempt. */
function tookPart(race: Race, seat: RaceSeat): boolean {
  return seat.coach === null && (hasMoved(seat) || (race.kind === 'round' && race.week !== null));
}

function reportEnd({ kind }: Race, seat: RaceSeat): MatchEvent {
  const { id: playerId, play } = seat;
  if (kind === 'race') return { type: 'finished', playerId, play };
  const strokes = countStrokes(findTotal(seat));
  return { type: 'finished-round', playerId, strokes, at: play.lastTurn.at };
}

function endRace(race: Race, at: number): Step<Race> {
  const seats = race.seats.map((seat) => resignSeat(race, seat, at));
  const events = seats.filter((seat) => tookPart(race, seat)).map((seat) => reportEnd(race, seat));
  return { match: { ...race, seats, over: true }, events };
}

/** Starts the race if its countdown has run out, and ends it if its time has or all have finished. */
export function advanceRace(before: Race, now: number): Step<Race> {
  const race = isDueToStart(before, now) ? { ...before, started: true } : before;
  const deadline = findDeadline(race);
  if (race.over || !race.started) return { match: race, events: [] };
  if (deadline !== null && now >= deadline) return endRace(race, deadline);
  const awaitsFriends = race.pace === 'leisure' && race.seats.length < race.expected;
  const allFinished = !awaitsFriends && race.seats.every(({ play }) => isFinished(play));
  return allFinished ? endRace(race, now) : { match: race, events: [] };
}
