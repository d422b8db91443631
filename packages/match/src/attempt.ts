// What makes a game count. The page's casual play and the referee both go by this.
import { isOver, newGame, play, playAll, view, type Game, type Move } from '@longrun/engine';

/** One go at a deal. */
export interface Attempt {
  readonly game: Game;
  /** Neither a retry nor practice. Only a fresh game counts as played or won. */
  readonly fresh: boolean;
  /** Played with a hint, or the notice that the win is gone. A helped game sets no record. */
  readonly helped: boolean;
}

export function beginAttempt(game: Game, seenBefore: boolean): Attempt {
  return { game, fresh: !seenBefore && game.moves.length === 0, helped: false };
}

export function isFinished({ game }: Pick<Attempt, 'game'>): boolean {
  return isOver(view(game).status);
}

/** Whether retrying or dealing anew would resign it. */
export function isUnderWay(attempt: Pick<Attempt, 'game'>): boolean {
  return attempt.game.moves.length > 0 && !isFinished(attempt);
}

/** The attempt as it is left for a retry or a new deal: resigned, if it is under way. */
export function abandon<Own extends Attempt>(attempt: Own): Own {
  return isUnderWay(attempt) ? { ...attempt, game: play(attempt.game, 'resign') } : attempt;
}

/** The same deal again, from the start or after some moves. Only an untouched game stays fresh. */
export function retryAttempt(
  { game, fresh, helped }: Attempt,
  from: readonly Move[] = [],
): Attempt {
  const untouched = fresh && !helped && game.moves.length === 0;
  return beginAttempt(playAll(newGame(game.setup), from), !untouched);
}

/** Help after the end changes nothing. */
export function withHelp<Own extends Attempt>(attempt: Own): Own {
  return attempt.helped || isFinished(attempt) ? attempt : { ...attempt, helped: true };
}
