// The games of one seat: nine holes in a round, and a single game in any other race.
import { fromRecord, toRecord } from '@longrun/engine';
import { resultOf, type Result } from '@longrun/scoring';
import { beginAttempt, isFinished } from './attempt.ts';
import type { PastHole, Play, Race, RaceSeat } from './match.ts';
import { beginPlay, countVersion, resignPlay } from './play.ts';
import { dealHole, HOLES } from './round.ts';

const replayed = new WeakMap<PastHole, Play>();

/** Gives the seat this game. If the game ends a hole before the last, the next hole is dealt. */
export function withPlay(race: Race, seat: RaceSeat, play: Play): RaceSeat {
  const { past = [] } = seat;
  if (race.kind !== 'round' || past.length + 1 >= HOLES || !isFinished(play))
    return { ...seat, play };
  const { game, firstVersion, lastTurn } = play;
  const hole = { record: toRecord(game), result: resultOf(game), firstVersion, lastTurn };
  const next = beginAttempt(dealHole(race, past.length + 2), false);
  return { ...seat, past: [...past, hole], play: beginPlay(next, lastTurn.at, countVersion(play)) };
}

/** Gives up the game in hand and every hole after it. Their cards count as strokes. */
export function resignSeat(race: Race, seat: RaceSeat, at: number): RaceSeat {
  if (isFinished(seat.play)) return seat;
  return resignSeat(race, withPlay(race, seat, resignPlay(seat.play, at)), at);
}

/** The hole that has just ended, until the next one has had a move. */
export function findHoleJustEnded({ past, play }: RaceSeat): Play | null {
  const hole = play.game.moves.length === 0 && past?.at(-1);
  if (!hole) return null;
  const { record, firstVersion, lastTurn } = hole;
  const ended = replayed.get(hole) ?? { ...play, game: fromRecord(record), firstVersion, lastTurn };
  replayed.set(hole, ended);
  return ended;
}

/** Of the games that are over, in order. */
export function listResults({ past = [], play }: RaceSeat): Result[] {
  return [...past.map(({ result }) => result), ...(isFinished(play) ? [resultOf(play.game)] : [])];
}

export function addPastScores({ past = [] }: RaceSeat): number {
  return past.reduce((sum, { result }) => sum + result.score, 0);
}

/** Whether its player ever did more than give up. */
export function hasMoved({ past = [], play }: RaceSeat): boolean {
  const games = [...past.map(({ record }) => record), play.game];
  return games.some(({ moves }) => moves.some((move) => move !== 'resign'));
}
