// A match's refusals as problems.
import type { Game } from '@longrun/engine';
import { parseMoves, playMoves, RefusalError, type MatchView, type Refusal } from '@longrun/match';
import { explainMatchRefusal } from '@longrun/words';
import { Problem, toRefusal } from '../problem.ts';
import type { Caller } from './access.ts';

type MoveRefusal = Extract<Refusal, { moveIndex: number }>;

const BLIND_MOVE =
  'In a daily, a race or at a table, a move that follows a draw or a turned card in the same ' +
  'request must be legal whatever that card is. Send the moves before it, look, and then go on.';

export function refuseMove(refusal: MoveRefusal): Problem {
  const { moveIndex } = refusal;
  const place = { field: `moves[${moveIndex}]`, moveIndex };
  if (refusal.code === 'blind-move') return new Problem('blind-move', BLIND_MOVE, place);
  const cause = toRefusal(refusal.error);
  if (!cause) throw refusal.error;
  return new Problem(cause.code, cause.detail, { ...cause.members, ...place });
}

/** Plays typed moves outside any match, refusing them as a match would. */
export function replayMoves(game: Game, typed: readonly string[]): Game {
  try {
    return playMoves(game, parseMoves(typed));
  } catch (error) {
    throw error instanceof RefusalError && 'moveIndex' in error.refusal
      ? refuseMove(error.refusal)
      : error;
  }
}

/** For a caller who is not the one whose game it is, or is nobody. */
export function refuseCaller({ tokenHash, player }: Caller, anonymous: boolean): Problem {
  const whose = anonymous ? 'the token that came with it' : 'its player’s token';
  if (tokenHash === null && !player) {
    return new Problem(
      'token-needed',
      `This game needs ${whose}, as “Authorization: Bearer TOKEN”.`,
    );
  }
  if (player === undefined && !anonymous) {
    return new Problem('unavailable', 'Your token cannot be checked just now. Try again shortly.');
  }
  return new Problem('wrong-token', `That token is not for this game, which needs ${whose}.`);
}

/** The present match comes along, and its game's fields stand where they do under /v1/games. */
export function refuseAction(refusal: Refusal, match: MatchView): Problem {
  if ('moveIndex' in refusal) return refuseMove(refusal);
  const { id, version, view, score, result } = match;
  const members = { id, version, view, score, result, match };
  return new Problem(
    refusal.code,
    explainMatchRefusal(refusal.code, match) ?? refusal.code,
    members,
  );
}
