// All that anyone is ever told of a match. What is secret from whom is decided here alone.
import {
  toRulesChoice,
  toRecord,
  view,
  type Game,
  type GameOptions,
  type GameRecord,
} from '@longrun/engine';
import type { Move, RulesChoice, View } from '@longrun/engine';
import { goalProgress, resultOf, score, shareOfPar } from '@longrun/scoring';
import type { GoalProgress, Result, Score } from '@longrun/scoring';
import { isFinished } from './attempt.ts';
import type { ChallengeKey } from './challenge.ts';
import { isRace } from './match.ts';
import type { Daily, Match, Play, Race, Round, Solo, Table } from './match.ts';
import { isActor, type Actor } from './person.ts';
import { countVersion } from './play.ts';
import { findDeadline } from './race-clock.ts';
import { viewRound, type RoundView } from './round-view.ts';
import { viewSeats, type SeatView } from './seat-view.ts';
import { findJoinRefusal, findSeat, IDLE_MS, type JoinRefusal } from './seats.ts';
import { mayEndTable, findSkipTime } from './turns.ts';
import { weekClosesAt } from './week.ts';

export interface GameResult extends Result {
  /** Only a daily has one here, since its par is known beforehand. */
  readonly shareOfPar: number | null;
}

/** A game as whoever may see its table is told of it. */
export interface PlayView {
  readonly version: number;
  readonly view: View;
  readonly score: Score;
  /** Once the game is over. */
  readonly result?: GameResult;
  /** Once the game is over and its deal is no secret. */
  readonly record?: GameRecord;
  readonly challenge?: ChallengeKey & { readonly progress: GoalProgress };
}

/** Times are in ISO form. */
export interface MatchView extends Partial<PlayView>, RulesChoice {
  readonly id: string;
  readonly kind: Match['kind'];
  readonly status: 'waiting' | 'playing' | 'over';
  readonly revision: number;
  readonly now: string;
  readonly options: GameOptions;
  readonly seats: readonly SeatView[];
  /** The number of the viewer's seat. */
  readonly you: number | null;
  /** The last move of the game in `view`, by which a client can tell a double tap from an old one. */
  readonly lastMove?: Move | null;
  /** The version before the first move of the game in `view`. It tells one deal from the next. */
  readonly firstVersion?: number;
  readonly fresh?: boolean;
  readonly helped?: boolean;
  /** Of a solo game. */
  readonly source?: Solo['source'];
  readonly difficulty?: Solo['difficulty'];
  readonly private?: Solo['private'];
  /** Of a solo game whose player chose the deal, for that player. */
  readonly deal?: number;
  readonly daily?: { readonly date: string; readonly closesAt: string };
  /** Of a table or a race. While it is `waiting`, the end of the countdown. */
  readonly startsAt?: string | null;
  /** Of a table or a race: why a viewer without a seat could not take one now. */
  readonly joinRefusal?: JoinRefusal | null;
  /** Of a table: the number of the seat in turn. */
  readonly turn?: number | null;
  /** From when that seat may be skipped, or in a lobby the host. */
  readonly skippableAt?: string;
  /** Of a table: whether the viewer may end a game that could go on. */
  readonly mayEnd?: boolean;
  /** Of a race. */
  readonly pace?: Race['pace'];
  readonly expected?: number;
  readonly deadline?: string | null;
  readonly rematch?: string | null;
  readonly round?: RoundView;
  readonly weekly?: { readonly week: string; readonly closesAt: string };
}

function formatTime(time: number): string {
  return new Date(time).toISOString();
}

export function findStatus(match: Match): MatchView['status'] {
  if ('started' in match && !match.started) return 'waiting';
  return (isRace(match) ? match.over : isFinished(match.play)) ? 'over' : 'playing';
}

/** Whether the deal is kept from everyone, even from a player who has finished. */
export function isSecret(match: Match, now: number): boolean {
  if (match.kind === 'round' && match.week !== null) return now < weekClosesAt(match.week);
  return match.kind === 'daily' ? now < match.closesAt : isRace(match) && !match.over;
}

/** The game whose table this viewer may see, if there is one. */
export function findVisiblePlay(match: Match, viewer: Actor | null, now: number): Play | null {
  if ('started' in match && !match.started) return null;
  if (isRace(match)) return findSeat(match, viewer)?.play ?? null;
  const hidden = match.kind === 'daily' && isSecret(match, now) && !isActor(match.player, viewer);
  return hidden ? null : match.play;
}

export function findResult(match: Match, game: Game): GameResult {
  const result = resultOf(game);
  const par = match.kind === 'daily' ? match.par : null;
  return { ...result, shareOfPar: par && shareOfPar(game.setup, result, par) };
}

export function viewPlay(match: Match, play: Play, now: number): PlayView {
  const { game } = play;
  const over = isFinished(play);
  const challenge = match.kind === 'solo' && match.challenge;
  return {
    version: countVersion(play),
    view: view(game),
    score: score(game),
    ...(over && { result: findResult(match, game) }),
    ...(over && !isSecret(match, now) && { record: toRecord(game) }),
    ...(challenge && { challenge: { ...challenge, progress: goalProgress(game, challenge.goal) } }),
  };
}

function viewOwn(
  match: Solo | Daily,
  viewer: Actor | null,
): Pick<MatchView, 'you'> & Partial<MatchView> {
  const you = isActor(match.player, viewer) ? 1 : null;
  if (match.kind === 'daily')
    return { you, daily: { date: match.date, closesAt: formatTime(match.closesAt) } };
  const { source, difficulty, play } = match;
  const { deal } = play.game.setup;
  return {
    ...{ you, source, ...(difficulty && { difficulty }), ...(match.private && { private: true }) },
    ...(you && source === 'chosen' && deal !== undefined && { deal }),
  };
}

function viewShared(
  match: Table | Race,
  viewer: Actor | null,
): Pick<MatchView, 'you'> & Partial<MatchView> {
  const you = findSeat<(typeof match.seats)[number]>(match, viewer)?.number ?? null;
  const shared = {
    you,
    joinRefusal: findJoinRefusal(match, viewer),
    startsAt: match.startsAt === null ? null : formatTime(match.startsAt),
    ...(!match.started && { skippableAt: formatTime(match.changedAt + IDLE_MS) }),
  };
  if (match.kind === 'table') {
    const turn = match.seats.find(({ id }) => id === match.turn)?.number ?? null;
    return {
      skippableAt: formatTime(findSkipTime(match)),
      ...shared,
      turn,
      mayEnd: viewer !== null && mayEndTable(match, viewer),
    };
  }
  const { pace, expected, rematch } = match;
  const deadline = findDeadline(match);
  return {
    ...shared,
    pace,
    expected,
    rematch,
    deadline: deadline === null ? null : formatTime(deadline),
  };
}

function viewCourse(round: Round, viewer: Actor | null, secret: boolean): Partial<MatchView> {
  const { week } = round;
  return {
    round: viewRound(round, findSeat(round, viewer), secret),
    ...(week !== null && { weekly: { week, closesAt: formatTime(weekClosesAt(week)) } }),
  };
}

/** With no viewer, what any watcher may see. */
export function viewMatch(match: Match, viewer: Actor | null, now: number): MatchView {
  const { id, kind, revision } = match;
  const play = findVisiblePlay(match, viewer, now);
  const secret = isSecret(match, now);
  const { setup } = play?.game ?? (isRace(match) ? match.opening : match.play.game);
  const { jokers, undo } = setup;
  return {
    ...{ id, kind, status: findStatus(match), revision, now: formatTime(now) },
    ...{
      ...toRulesChoice(setup),
      options: { jokers, undo },
      seats: viewSeats(match, viewer, secret),
    },
    ...('player' in match ? viewOwn(match, viewer) : viewShared(match, viewer)),
    ...(match.kind === 'round' && viewCourse(match, viewer, secret)),
    ...(play && {
      ...viewPlay(match, play, now),
      lastMove: play.game.moves.at(-1) ?? null,
      firstVersion: play.firstVersion,
      fresh: play.fresh,
      helped: play.helped,
    }),
  };
}
