// Versions, repeated requests and new deals: what every kind of match does alike to a game.
import { newGame, play as playMove, playAll, type Game, type Move } from '@longrun/engine';
import { abandon, beginAttempt, isFinished, retryAttempt, type Attempt } from './attempt.ts';
import type { MatchEvent, Play } from './match.ts';
import { RefusalError } from './refusal.ts';

export function beginPlay(attempt: Attempt, now: number, firstVersion = 0): Play {
  return { ...attempt, firstVersion, lastTurn: { moves: [], at: now } };
}

export function countVersion({ firstVersion, game }: Play): number {
  return firstVersion + game.moves.length;
}

export function checkVersion(play: Play, version: number): void {
  if (version !== countVersion(play)) throw new RefusalError('stale-version');
}

export function describeMoves(before: Game, after: Game): MatchEvent {
  return { type: 'moved', events: after.events.slice(before.events.length) };
}

/** If this is the last accepted request again, what that request did; otherwise null. */
export function findRepeat(play: Play, version: number, moves: readonly Move[]): MatchEvent | null {
  const { game, lastTurn } = play;
  if (version + moves.length !== countVersion(play)) return null;
  if (moves.join() !== lastTurn.moves.join()) return null;
  const earlier = game.moves.slice(0, game.moves.length - moves.length);
  return describeMoves(playAll(newGame(game.setup), earlier), game);
}

export function withTurn(play: Play, game: Game, at: number): Play {
  return { ...play, game, lastTurn: { moves: game.moves.slice(play.game.moves.length), at } };
}

/** Ends a game that is not over. Its score stands. */
export function resignPlay(play: Play, at: number): Play {
  return isFinished(play) ? play : withTurn(play, playMove(play.game, 'resign'), at);
}

/** The game that is left, resigned if it was under way, and the one that takes its place. */
export function redeal(play: Play, deal: number | 'retry', now: number): [left: Play, next: Play] {
  const { game } = abandon(play);
  const left = game === play.game ? play : withTurn(play, game, now);
  const attempt =
    deal === 'retry'
      ? retryAttempt(play)
      : beginAttempt(newGame({ ...game.setup, board: undefined, deal }), false);
  return [left, beginPlay(attempt, now, countVersion(left) + 1)];
}
