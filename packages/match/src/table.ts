// Up to ten players share one game. A turn is one run: a draw passes it on.
import { play as playMove, type Game, type Move } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { beginAttempt, isFinished } from './attempt.ts';
import { withoutEvents } from './match.ts';
import type { Action, MatchEvent, Play, Step, Table } from './match.ts';
import { parseMoves, playWithoutPeeking } from './moves.ts';
import { isActor, type Actor } from './person.ts';
import { beginPlay, checkVersion, describeMoves, findRepeat, redeal, withTurn } from './play.ts';
import { RefusalError } from './refusal.ts';
import { makeEmptySeating, findRemovable, findSeat, isDueToStart, listPresent } from './seats.ts';
import { listOwnSeats, requireSeat, scheduleStart, takeOverLobby } from './seats.ts';
import { creditMove, joinTable, leaveTable, mayEndTable, passTurn, skipTurn } from './turns.ts';

/** The table wins or loses together: the result is that of everyone who moved. */
function reportEnd({ seats }: Table, play: Play): MatchEvent[] {
  const players = isFinished(play) ? seats.filter(({ moved }) => moved) : [];
  return players.map(({ id }) => ({ type: 'finished', playerId: id, play }));
}

function join(table: Table, actor: Actor, now: number): Step {
  const match = joinTable(table, actor, now);
  const playerId = requireSeat(match, actor).id;
  return { match, events: [{ type: 'entered', playerId, play: match.play }] };
}

function leave(table: Table, actor: Actor, now: number): Step {
  requireSeat(table, actor);
  const own = listOwnSeats(table, actor);
  return withoutEvents(own.reduce((rest, { id }) => leaveTable(rest, id, now), table));
}

export function openTable(id: string, host: Actor, game: Game, now: number): Step {
  const play = beginPlay(beginAttempt(game, false), now);
  const table = { ...makeEmptySeating(id, now), play, turn: null, idleSince: now };
  return join({ ...table, kind: 'table' }, host, now);
}

export function startTableIfDue(table: Table, now: number): Step {
  if (!isDueToStart(table, now)) return withoutEvents(table);
  return withoutEvents({ ...table, started: true, idleSince: table.startsAt ?? now });
}

function requireTurn(table: Table, actor: Actor): void {
  requireSeat(table, actor);
  if (!isActor({ id: table.turn ?? '' }, actor)) throw new RefusalError('not-your-turn');
}

function requireMayEnd(table: Table, actor: Actor): void {
  if (!mayEndTable(table, actor)) throw new RefusalError('not-host');
}

function requireMayMove(table: Table, actor: Actor, move: Move | undefined): void {
  (move === 'resign' ? requireMayEnd : requireTurn)(table, actor);
}

function applyMoves(
  table: Table,
  actor: Actor,
  version: number,
  typed: readonly string[],
  now: number,
): Step {
  const moves = parseMoves(typed);
  const own = isActor({ id: table.play.lastTurn.by ?? '' }, actor);
  const repeat = own ? findRepeat(table.play, version, moves) : null;
  if (repeat) return { match: table, events: [repeat] };
  if (!actor.discord?.moderator) requireSeat(table, actor);
  checkVersion(table.play, version);
  if (!isFinished(table.play)) requireMayMove(table, actor, moves[0]);
  const last = playWithoutPeeking(table.play.game, moves);
  let [match, game] = [table, table.play.game];
  for (const made of moves) {
    requireMayMove(match, actor, made);
    const next = playMove(game, made);
    if (made !== 'resign') match = creditMove(match, score(next).total - score(game).total, now);
    if (made === 'draw') match = passTurn(match, now);
    game = next;
  }
  const played = withTurn(table.play, last, now);
  const by = findSeat(table, actor)?.id ?? '';
  const play = { ...played, lastTurn: { ...played.lastTurn, by } };
  const events = [describeMoves(table.play.game, last), ...reportEnd(match, play)];
  return { match: { ...match, play }, events };
}

function dealAgain(table: Table, actor: Actor, deal: number | 'retry', now: number): Step {
  const finished = isFinished(table.play);
  if (finished) requireSeat(table, actor);
  else requireMayEnd(table, actor);
  if (deal === 'retry' && table.play.game.moves.length === 0) return withoutEvents(table);
  const [left, play] = redeal(table.play, deal, now);
  const seats = listPresent(table).map((seat) => ({ ...seat, points: 0, moved: false }));
  const entered = seats.map(({ id }): MatchEvent => ({ type: 'entered', playerId: id, play }));
  return {
    match: passTurn({ ...table, play, seats }, now),
    events: [...(finished ? [] : reportEnd(table, left)), ...entered],
  };
}

function applyInPlay(table: Table, actor: Actor, action: Action, now: number): Step {
  switch (action.type) {
    case 'move':
      return applyMoves(table, actor, action.version, action.moves, now);
    case 'deal':
      checkVersion(table.play, action.version);
      return dealAgain(table, actor, action.deal, now);
    case 'skip':
      if (isFinished(table.play)) throw new RefusalError('match-over');
      return withoutEvents(skipTurn(table, actor, now));
    case 'hint':
      if (!isFinished(table.play)) requireTurn(table, actor);
      return withoutEvents(table);
    default:
      throw new RefusalError('not-offered');
  }
}

export function applyToTable(table: Table, actor: Actor, action: Action, now: number): Step {
  switch (action.type) {
    case 'join':
      return join(table, actor, now);
    case 'leave':
      return leave(table, actor, now);
    case 'start':
      return startTableIfDue(scheduleStart(table, actor, now + action.countdownMs), now);
    case 'remove': {
      const { id } = findRemovable(table, actor, action.seat);
      return withoutEvents({ ...leaveTable(table, id, now), removed: [...table.removed, id] });
    }
    case 'seat-coach':
    case 'rematch':
      throw new RefusalError('not-offered');
    default:
      if (table.started) return applyInPlay(table, actor, action, now);
      if (action.type === 'skip') return withoutEvents(takeOverLobby(table, actor, now));
      throw new RefusalError('not-started');
  }
}
