// Checks of what a caller may see of a match. Each throws the problem that says why not.
import type { GameRecord } from '@longrun/engine';
import { findStatus, findVisiblePlay, HOLES, isSecret, viewMatch } from '@longrun/match';
import type { Actor, Match, Play } from '@longrun/match';
import { Problem } from '../problem.ts';
import { ANONYMOUS, type Caller } from './access.ts';
import { refuseAction, refuseCaller } from './refusals.ts';
import type { SavedMatch } from './saved-match.ts';

/** One request to a match: the match, who asks, and when. */
export interface Visit<Kind extends Match = Match> {
  readonly saved: SavedMatch;
  readonly match: Kind;
  readonly caller: Caller;
  readonly actor: Actor | null;
  readonly now: number;
}

export function refuseVisitor({ match, caller }: Visit): Problem {
  return refuseCaller(caller, 'player' in match && match.player.id === ANONYMOUS.id);
}

/** An open daily or weekly is shown to its player alone. */
export function checkMayWatch(visit: Visit): void {
  const { match, actor, now } = visit;
  const ranked = match.kind === 'daily' || (match.kind === 'round' && match.week !== null);
  if (ranked && isSecret(match, now) && !findVisiblePlay(match, actor, now))
    throw refuseVisitor(visit);
}

export function checkDailyClosed({ match, now }: Visit, wanted: string): void {
  if (match.kind !== 'daily' || !isSecret(match, now)) return;
  throw new Problem('daily-open', `A daily has no ${wanted} until it closes, at 01:00 UTC.`);
}

export function findReviewable(visit: Visit): Play {
  const { match, actor, now } = visit;
  checkDailyClosed(visit, 'review');
  if (findStatus(match) !== 'over') {
    throw new Problem('game-not-over', 'A game is reviewed once it is over. Finish or resign it.');
  }
  if (isSecret(match, now)) {
    const detail = 'A weekly round has no review until it closes, on Monday at 01:00 UTC.';
    throw new Problem('weekly-open', detail);
  }
  const play = findVisiblePlay(match, actor, now);
  if (play) return play;
  throw refuseAction({ code: 'not-seated' }, viewMatch(match, actor, now));
}

/** The visitor's game of one hole, in a round that `findReviewable` has let through. */
export function findHoleRecord({ match, actor, now }: Visit, hole: number | undefined): GameRecord {
  const { seats, you } = viewMatch(match, actor, now);
  const record = seats.find(({ seat }) => seat === you)?.records?.[(hole ?? 0) - 1];
  if (record) return record;
  const detail =
    match.kind === 'round'
      ? `A round is reviewed one hole at a time: give “hole”, from 1 to ${HOLES}.`
      : 'Only a round has holes.';
  throw new Problem('invalid-request', detail, { field: 'hole' });
}
