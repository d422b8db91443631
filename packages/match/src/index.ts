export { advance, apply, erasePlayers, findNextChange, markHole } from './apply.ts';
export { abandon, beginAttempt, isFinished, isUnderWay } from './attempt.ts';
export { retryAttempt, withHelp, type Attempt } from './attempt.ts';
export { listMetChallenges, nameChallengeGame, readChallengeKey } from './challenge.ts';
export type { ChallengeKey, MetChallenge } from './challenge.ts';
export { cardsKey, listRevealingKeys, variantsAlike } from './seen-cards.ts';
export {
  courseOf,
  COURSES,
  type Course,
  type CourseId,
  type Hole,
  type HoleId,
} from './courses.ts';
export { COUNTDOWN_SECONDS, isRace, MAX_SEATS, STRENGTHS } from './match.ts';
export type { Action, Daily, Match, MatchEvent, Play, Race, RaceSeat } from './match.ts';
export type { PastHole, Round, Solo, Step, Strength, Table, TableSeat } from './match.ts';
export { parseMoves, playMoves } from './moves.ts';
export { mustDraw } from './must-draw.ts';
export { countRanks, type RankCount } from './rank-counts.ts';
export { dealLink, MOVE_LETTERS, replayLink, writeLink } from './game-link.ts';
export { UNRECORDED_SERVER, type Actor, type DiscordUser, type Person } from './person.ts';
export { findParting, type Parting } from './parting.ts';
export { findPlaces, placeBehind } from './places.ts';
export { countVersion } from './play.ts';
export { openRace, openRematch, openRound } from './open-race.ts';
export { fromMatchRecord, toMatchRecord, type MatchRecord } from './record.ts';
export { RefusalError, type Refusal, type RefusalCode } from './refusal.ts';
export type { SeatView } from './seat-view.ts';
export type { JoinRefusal } from './seats.ts';
export { openOwn } from './solo.ts';
export { openTable } from './table.ts';
export { findResult, findStatus, findVisiblePlay, isSecret, viewMatch, viewPlay } from './view.ts';
export type { GameResult, MatchView, PlayView } from './view.ts';
export { dealHole, dealRound, HOLES, ROUND_OPTIONS, type RoundKey } from './round.ts';
export type { EndedHole, RoundView } from './round-view.ts';
export { countStrokes, makeScorecard } from './scorecard.ts';
export type { HoleMarks, Scorecard, ScorecardHole } from './scorecard.ts';
export { findRatingChange, findStreakDifficulty } from './puzzle-rating.ts';
export { keepFirstAttempts, ratePuzzles } from './puzzle-rating.ts';
export type { PuzzleAttempt, PuzzleStanding } from './puzzle-rating.ts';
export { findWeek, findWeeklyCourse, isWeek, WEEK_MS, weekClosesAt, weekOpensAt } from './week.ts';
export { addUpDays, DAY_POINTS, DAYS_COUNTED, findPeriodDates, PERIODS } from './daily-totals.ts';
export type { Period, Total } from './daily-totals.ts';
