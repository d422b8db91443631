// The API as the handlers need it. Its one implementation is typed against the real routes.
import type {
  ErrorDetail,
  GameEvent,
  Jokers,
  Move,
  RulesChoice,
  TableMove,
  VariantId,
} from '@longrun/engine';
import type { CourseId, MatchView, Period, PlayView } from '@longrun/match';
import type { DailyStreak, Result, Statistics } from '@longrun/scoring';
import type { Difficulty, FairReview, HintDetail, Review } from '@longrun/solver';
import type { DailyChallenges, OfferedChallenge } from './message/challenge.ts';
import type { PuzzleTry } from './message/puzzle.ts';
import type { Post } from './news.ts';

/** The Discord user that a call is made for. */
export interface Caller {
  readonly userId: string;
  readonly name: string;
  readonly serverId: string | null;
  /** May manage messages in this channel. */
  readonly moderator: boolean;
}

/** A match whose game the caller may see. */
export type OpenMatch = MatchView & PlayView;

export function hasGame(match: MatchView): match is OpenMatch {
  return match.view !== undefined;
}

export interface SoloChoices extends RulesChoice {
  readonly deal?: number | undefined;
  readonly jokers?: Jokers | undefined;
  readonly winnable?: boolean | undefined;
  readonly difficulty?: Difficulty | undefined;
  readonly private?: boolean | undefined;
}

/** Its move and detail are null where there is nothing to advise. */
export interface GameHint {
  readonly version: number;
  readonly move: TableMove | null;
  readonly detail: HintDetail | null;
}

export interface GameReview extends Review {
  readonly fair: FairReview;
  readonly coach: Result;
  readonly shareOfPar: number | null;
}

export interface Daily {
  readonly date: string;
  readonly closesAt: string;
  readonly you: {
    readonly game: { readonly id: string } | null;
    /** The game of the day before, while it can still be played. */
    readonly unfinished: { readonly id: string } | null;
  } | null;
}

export interface Entry {
  readonly rank: number;
  readonly place: number;
  readonly name: string;
  readonly won: boolean;
  readonly score: number;
  readonly shareOfPar?: number | null | undefined;
}

export interface Leaderboard {
  readonly variant: VariantId;
  readonly date: string;
  readonly closed: boolean;
  readonly total: number;
  readonly entries: readonly Entry[];
  readonly you: Entry | null;
}

type TotalEntry = Pick<Entry, 'rank' | 'place' | 'name'> & Record<'points' | 'days', number>;

export interface DailyTotals {
  readonly variant: VariantId;
  readonly period: Period;
  readonly from: string;
  readonly total: number;
  readonly entries: readonly TotalEntry[];
  readonly you: TotalEntry | null;
}

export interface Weekly {
  readonly week: string;
  readonly course: CourseId;
  readonly closed: boolean;
  readonly closesAt: string;
  readonly you: {
    readonly match: MatchView | null;
    /** The round of the week before, while it can still be played. */
    readonly unfinished: MatchView | null;
  } | null;
}

type WeeklyEntry = Pick<Entry, 'rank' | 'place' | 'name'> & { readonly strokes: number };

export interface WeeklyLeaderboard extends Omit<Weekly, 'you'> {
  readonly total: number;
  readonly entries: readonly WeeklyEntry[];
  readonly you: WeeklyEntry | null;
}

export interface BestRound {
  readonly course: CourseId;
  readonly strokes: number;
}

export interface Profile {
  /** The name that is shown outside the caller's servers. */
  readonly name: string;
  readonly statistics: Statistics;
  readonly streak: DailyStreak;
  readonly tables: { readonly played: number; readonly won: number };
  readonly discord: { readonly showName: boolean } | null;
}

export interface LinkCode {
  readonly code: string;
  readonly expiresAt: string;
}

/** The API's routes, as one Discord user calls them. A refusal is thrown as an `ApiProblem`. */
export interface Api {
  startSolo(choices: SoloChoices): Promise<OpenMatch>;
  startTable(choice: RulesChoice): Promise<OpenMatch>;
  readMatch(id: string): Promise<OpenMatch>;
  makeMove(id: string, version: number, move: Move): Promise<OpenMatch>;
  drawUntilFit(
    id: string,
    version: number,
  ): Promise<OpenMatch & { readonly events: readonly GameEvent[] }>;
  dealAgain(id: string, version: number, deal: 'retry' | 'new'): Promise<OpenMatch>;
  changeSeats(id: string, change: 'join' | 'leave' | 'skip'): Promise<OpenMatch>;
  askHint(id: string): Promise<GameHint>;
  askReview(id: string): Promise<GameReview>;

  /** One at leisure starts at once, and stays open for its whole day. */
  startRace(choice: RulesChoice, atLeisure: boolean): Promise<MatchView>;
  /** Unlike `readMatch`, it needs no game that the caller may see. The id may be as typed. */
  watchMatch(id: string): Promise<MatchView>;
  /** A rematch gives the new race. */
  changeMatch(
    id: string,
    change: 'join' | 'leave' | 'start' | 'coach' | 'rematch' | 'skip',
  ): Promise<MatchView>;
  removeSeat(id: string, seat: number): Promise<MatchView>;
  followMatch(id: string, post: Post): Promise<void>;
  choosePings(on: boolean): Promise<void>;
  /** For the caller's server. Null turns the post off. */
  chooseDailyChannel(channelId: string | null, locale: string): Promise<void>;

  readDaily(variant: VariantId): Promise<Daily>;
  startDaily(variant: VariantId): Promise<{ readonly id: string }>;
  /** Of the caller's server. */
  readLeaderboard(variant: VariantId, date: string, limit: number): Promise<Leaderboard>;
  /** Of the caller's server, for the week or month that holds the date. */
  readTotals(variant: VariantId, period: Period, date: string, limit: number): Promise<DailyTotals>;

  /** Only a live one waits to be started. */
  startRound(course: CourseId, kind: 'alone' | 'live' | 'leisure'): Promise<MatchView>;
  readBestRounds(): Promise<readonly BestRound[]>;
  readWeekly(): Promise<Weekly>;
  startWeekly(): Promise<MatchView>;
  /** Of the caller's server, or outside any of everyone. The week is this one by default. */
  readWeeklyLeaderboard(week: string | undefined, limit: number): Promise<WeeklyLeaderboard>;

  readChallenges(date: string): Promise<DailyChallenges>;
  readChallenge(number: number): Promise<OfferedChallenge>;
  startChallenge(number: number): Promise<{ readonly id: string }>;

  /** With all of the try's moves. The caller's first try that ends counts for their rating. */
  tryPuzzle(number: number, moves: TableMove[]): Promise<PuzzleTry>;

  readProfile(): Promise<Profile>;
  /** Whether anything but this Discord user reaches the player. */
  isLinked(): Promise<boolean>;
  makeLinkCode(): Promise<LinkCode>;
  redeemLinkCode(code: string): Promise<void>;
  showDiscordName(showName: boolean): Promise<Profile>;
  unlink(): Promise<void>;
  erasePlayer(): Promise<void>;

  /** Notes the channel that a board is in, for `findUnfinished`. */
  placeBoard(id: string, channelId: string, table: boolean): Promise<void>;
  findUnfinished(channelId: string): Promise<string | null>;
  /** False if the result has been shared in this channel already. */
  claimShare(id: string, channelId: string): Promise<boolean>;
  releaseShare(id: string, channelId: string): Promise<void>;
  /** Keeps the token that can edit a board, while the caller is asked a question about it. */
  keepBoardToken(id: string, token: string): Promise<void>;
  findBoardToken(id: string): Promise<string | null>;
}

export type ApiClient = (caller: Caller) => Api;

/** The members of a problem document that the handlers read. */
export interface ProblemDocument {
  readonly code: string;
  readonly detail: string;
  /** The engine's account of a refused move or deal. */
  readonly parameters?: ErrorDetail;
  readonly match?: OpenMatch;
}

export class ApiProblem extends Error {
  override readonly name = 'ApiProblem';
  readonly problem: ProblemDocument;

  constructor(problem: ProblemDocument) {
    super(`${problem.code}: ${problem.detail}`);
    this.problem = problem;
  }
}
