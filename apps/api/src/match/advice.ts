// Hints and reviews of a match's game. The solver works outside the match's object.
import { fromRecord, type GameRecord, type TableMove } from '@longrun/engine';
import { resultOf, shareOfPar } from '@longrun/scoring';
import type { HintGoal, Hint } from '@longrun/solver';
import type { Env } from '../env.ts';
import { unwrapOutcome } from '../problem.ts';
import { askSolver } from '../solver/ask.ts';
import type { Caller } from './access.ts';
import { findReferee, unknownGame, unknownMatch } from './address.ts';
import type { KeptReview } from './saved-match.ts';

const NO_HINT = { move: null, reason: 'There is no card, draw or joker to advise.', detail: null };

/** `game` is for /v1/games, which knows no table or race. */
export interface AdviceRequest {
  readonly id: string;
  readonly as: 'game' | 'match';
  readonly caller: Caller;
  /** Which hole of a round to review. */
  readonly hole?: number | undefined;
}

export interface VersionedHint {
  readonly version: number;
  readonly move: TableMove | null;
  readonly reason: string;
  readonly detail: Hint['detail'] | null;
}

function findAskedReferee(env: Env, { id, as }: AdviceRequest): ReturnType<typeof findReferee> {
  return findReferee(env, id, as === 'game' ? unknownGame : unknownMatch);
}

/** `coach` is the coach's own goal under the game's rules. */
export async function giveHint(
  env: Env,
  asked: AdviceRequest,
  goal: HintGoal | 'coach',
): Promise<VersionedHint> {
  const referee = findAskedReferee(env, asked);
  const { version, view } = unwrapOutcome(
    await referee.viewForHint(asked.caller, asked.as === 'game'),
  );
  const { move, reason, detail } = (await askSolver(env, 'hint', view, goal)) ?? NO_HINT;
  return { version, move, reason, detail };
}

/** Three requests, so that each has the solver's whole allowance of time. */
async function makeReview(env: Env, record: GameRecord): Promise<KeptReview> {
  const review = await askSolver(env, 'review', record);
  const fair = await askSolver(env, 'fairReview', record);
  return { ...review, fair, coach: await askSolver(env, 'coachResult', { ...record, moves: [] }) };
}

export async function giveReview(
  env: Env,
  asked: AdviceRequest,
): Promise<KeptReview & { shareOfPar: number | null }> {
  const referee = findAskedReferee(env, asked);
  const found = unwrapOutcome(
    await referee.findReview(asked.caller, asked.as === 'game', asked.hole),
  );
  const review = found.review ?? (await makeReview(env, found.record));
  const share = shareOfPar(found.record, resultOf(fromRecord(found.record)), review.par);
  if (!found.review) await referee.keepReview(asked.caller, found.version, review, share);
  return { ...review, shareOfPar: share };
}
