// Matches as plain values. Times are in epoch milliseconds.
import type { Game, GameEvent, GameRecord, Move } from '@longrun/engine';
import type { Par, Result } from '@longrun/scoring';
import type { Attempt } from './attempt.ts';
import type { ChallengeKey } from './challenge.ts';
import type { Person } from './person.ts';
import type { RoundKey } from './round.ts';
import type { HoleMarks } from './scorecard.ts';

export const MAX_SEATS = 10;

/** What our own clients ask for when people start a match. A program may ask for none. */
export const COUNTDOWN_SECONDS = 3;

/** An attempt as the referee keeps it. */
export interface Play extends Attempt {
  /** The version before its first move. Versions go on growing across retries and new deals. */
  readonly firstVersion: number;
  /** The moves of the last accepted request, so that a repeat of it is known. */
  readonly lastTurn: { readonly moves: readonly Move[]; readonly at: number; readonly by?: string };
}

interface MatchBase {
  readonly id: string;
  /** Grows with every change, so that a client can tell which of two views is the later. */
  readonly revision: number;
  readonly changedAt: number;
}

export interface Solo extends MatchBase {
  readonly kind: 'solo';
  readonly player: Person;
  readonly play: Play;
  /** Where the deal came from, and so what kind a new deal is. */
  readonly source: 'winnable' | 'random' | 'chosen';
  /** The difficulty asked for, which a new deal keeps. */
  readonly difficulty?: 'easy' | 'medium' | 'hard' | undefined;
  /** Set if its player wants it kept out of any channel. */
  readonly private?: boolean | undefined;
  /** A challenge's game is practice, ends when its goal is met, and takes no other deal. */
  readonly challenge?: ChallengeKey;
}

export interface Daily extends MatchBase {
  readonly kind: 'daily';
  readonly player: Person;
  readonly play: Play;
  readonly date: string;
  readonly closesAt: number;
  readonly par: Par;
}

export interface Seat extends Person {
  /** Names the seat in public. It is not used again when its player goes. */
  readonly number: number;
  /** False for someone who has left. What they scored stays in the standings. */
  readonly present: boolean;
}

export interface Seated<Own extends Seat> extends MatchBase {
  /** In the order of joining. Whoever has sat longest is the host. */
  readonly seats: readonly Own[];
  readonly nextSeat: number;
  /** The players whom the host has removed. */
  readonly removed: readonly string[];
  /** When play begins or began. Null until the host starts the match. */
  readonly startsAt: number | null;
  readonly started: boolean;
}

export interface TableSeat extends Seat {
  readonly points: number;
  readonly moved: boolean;
}

export interface Table extends Seated<TableSeat> {
  readonly kind: 'table';
  readonly play: Play;
  /** The id of the player in turn. Null while the table is empty. */
  readonly turn: string | null;
  /** When the player in turn got the turn or last moved. */
  readonly idleSince: number;
}

export const STRENGTHS = ['gentle', 'steady', 'sharp'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A hole that is over. It is plain data, so that nothing replays it to store or to rank a round. */
export interface PastHole extends Pick<Play, 'firstVersion' | 'lastTurn'> {
  readonly record: GameRecord;
  readonly result: Result;
}

export interface RaceSeat extends Seat {
  /** In a round, the hole in play. It is only ever over on the last hole. */
  readonly play: Play;
  /** In a round, the holes before that one. */
  readonly past?: readonly PastHole[];
  /** Races won in the earlier matches of a series of rematches. */
  readonly wins: number;
  readonly coach: Strength | null;
}

interface RaceBase extends Seated<RaceSeat> {
  readonly pace: 'live' | 'leisure';
  /** The deal, or a round's first, without moves. */
  readonly opening: Game;
  /** A race at leisure stays open for friends until this many seats are taken. */
  readonly expected: number;
  readonly over: boolean;
  /** The id of the rematch, once someone has asked for one. */
  readonly rematch: string | null;
}

export interface Round extends RaceBase, RoundKey {
  readonly kind: 'round';
  /** Played alone. Nobody can join it, and only a weekly one has a deadline. */
  readonly solo: boolean;
  /** Set for a player's attempt at a weekly round. */
  readonly week: string | null;
  /** For each hole, once the solver has worked them out. */
  readonly marks: readonly (HoleMarks | null)[];
}

/** A race over one deal, or over a course. */
export type Race = (RaceBase & { readonly kind: 'race' }) | Round;

export type Match = Solo | Daily | Table | Race;

/** Of a match or its view. A round is a race too. */
export function isRace<Given extends Pick<Match, 'kind'>>(
  match: Given,
): match is Given & Pick<Race, 'kind'> {
  return match.kind === 'race' || match.kind === 'round';
}

export type Action =
  /** `moves` are as typed, in any letter case. */
  | { readonly type: 'move'; readonly version: number; readonly moves: readonly string[] }
  /** Draws until a card fits. */
  | { readonly type: 'draws'; readonly version: number }
  | { readonly type: 'deal'; readonly version: number; readonly deal: number | 'retry' }
  | { readonly type: 'hint' | 'join' | 'leave' | 'skip' }
  | { readonly type: 'start'; readonly countdownMs: number }
  | { readonly type: 'remove'; readonly seat: number }
  | { readonly type: 'seat-coach'; readonly strength: Strength; readonly name: string }
  | { readonly type: 'rematch'; readonly id: string };

export type MatchEvent =
  /** What the actor's moves did. They show cards, so they are for the actor alone. */
  | { readonly type: 'moved'; readonly events: readonly GameEvent[] }
  /** A player has a part in a game. This may be said more than once. */
  | { readonly type: 'entered'; readonly playerId: string; readonly play: Play }
  /** A player's result is final, and no longer a secret from them. */
  | { readonly type: 'finished'; readonly playerId: string; readonly play: Play }
  /** The same for a round, whose holes count as no games of their own. */
  | {
      readonly type: 'finished-round';
      readonly playerId: string;
      readonly strokes: number;
      readonly at: number;
    };

/** The next match, and what happened on the way. An action that changes nothing gives the same value. */
export interface Step<Kind extends Match = Match> {
  readonly match: Kind;
  readonly events: readonly MatchEvent[];
}

export function withoutEvents<Kind extends Match>(match: Kind): Step<Kind> {
  return { match, events: [] };
}
