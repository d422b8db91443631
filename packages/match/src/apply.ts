import { isFinished } from './attempt.ts';
import { planDraws } from './forced-draws.ts';
import { isRace } from './match.ts';
import type { Action, Match, Race, Round, Step, Table } from './match.ts';
import type { Actor } from './person.ts';
import { advanceRace, findDeadline } from './race-clock.ts';
import { applyToRace, leaveRace } from './race.ts';
import { RefusalError, type Refusal } from './refusal.ts';
import type { HoleMarks } from './scorecard.ts';
import { applyToOwn, closeDaily } from './solo.ts';
import { applyToTable, startTableIfDue } from './table.ts';
import { leaveTable } from './turns.ts';

function stampRevision(before: Match, { match, events }: Step, now: number): Step {
  if (match === before) return { match, events };
  return { match: { ...match, revision: before.revision + 1, changedAt: now }, events };
}

function chainSteps(first: Step, next: (match: Match) => Step): Step {
  const second = next(first.match);
  return { match: second.match, events: [...first.events, ...second.events] };
}

function followClock(match: Match, now: number): Step {
  if (isRace(match)) return advanceRace(match, now);
  if (match.kind === 'table') return startTableIfDue(match, now);
  return match.kind === 'daily' ? closeDaily(match, now) : { match, events: [] };
}

function applyAction(match: Match, actor: Actor, action: Action, now: number): Step {
  if (action.type === 'draws') {
    const { version } = action;
    return applyAction(
      match,
      actor,
      { type: 'move', version, moves: planDraws(match, actor, version) },
      now,
    );
  }
  if (isRace(match)) return applyToRace(match, actor, action, now);
  if (match.kind === 'table') return applyToTable(match, actor, action, now);
  return applyToOwn(match, actor, action, now);
}

/** The match as it stands at a time: countdowns and deadlines go by the clock, whoever looks. */
export function advance(match: Match, now: number): Step {
  return stampRevision(match, followClock(match, now), now);
}

/** When `advance` will next change the match, if ever. */
export function findNextChange(match: Match): number | null {
  if (match.kind === 'solo') return null;
  if (match.kind === 'daily') return isFinished(match.play) ? null : match.closesAt;
  if (!match.started) return match.startsAt;
  return isRace(match) && !match.over ? findDeadline(match) : null;
}

/** The next match and its events, or why the action is refused. The given match never changes. */
export function apply(
  match: Match,
  actor: Actor,
  action: Action,
  now: number,
): Step | { readonly refusal: Refusal } {
  try {
    const acted = chainSteps(followClock(match, now), (present) =>
      applyAction(present, actor, action, now),
    );
    return stampRevision(
      match,
      chainSteps(acted, (next) => followClock(next, now)),
      now,
    );
  } catch (error) {
    if (error instanceof RefusalError) return { refusal: error.refusal };
    throw error;
  }
}

/** Enters what the solver has found for a hole, numbered from 1. */
export function markHole(round: Round, hole: number, found: HoleMarks, now: number): Step {
  const marks = round.marks.map((known, index) => (index === hole - 1 ? found : known));
  return stampRevision(round, { match: { ...round, marks }, events: [] }, now);
}

function eraseSeat(match: Table | Race, id: string, now: number): Table | Race {
  const removed = match.removed.filter((other) => other !== id);
  if (match.kind === 'table') {
    const { seats, play, ...left } = leaveTable(match, id, now);
    const { by, ...turn } = play.lastTurn;
    const lastTurn = by === id ? turn : play.lastTurn;
    return {
      ...left,
      removed,
      play: { ...play, lastTurn },
      seats: seats.filter((s) => s.id !== id),
    };
  }
  const seat = match.seats.find((other) => other.id === id);
  const left = seat ? leaveRace(match, seat, now) : match;
  return { ...left, removed, seats: left.seats.filter((other) => other.id !== id) };
}

/** The match with no trace of these players, or null if nobody else has a part in it. */
export function erasePlayers(match: Match, ids: readonly string[], now: number): Step | null {
  if (match.kind === 'solo' || match.kind === 'daily') {
    return ids.includes(match.player.id) ? null : { match, events: [] };
  }
  const left = ids.reduce((rest, id) => eraseSeat(rest, id, now), match);
  if (left.seats.every((seat) => 'coach' in seat && seat.coach)) return null;
  return stampRevision(match, followClock(left, now), now);
}
