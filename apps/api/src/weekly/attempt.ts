// A player's one attempt at a week's round. D1 says which match it is.
import { findWeek, openRound, WEEK_MS, weekClosesAt, weekOpensAt } from '@longrun/match';
import type { MatchView } from '@longrun/match';
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import { newMatchCode, findReferee } from '../match/address.ts';
import { openMatch } from '../match/start.ts';
import { unknownToken, type Player } from '../player/players.ts';
import { findWeeklyMatchId } from '../player/rounds.ts';
import { unwrapOutcome } from '../problem.ts';
import { drawWeekly } from './weeklies.ts';

export async function findAttempt(
  env: Env,
  player: Player,
  week: string,
): Promise<MatchView | null> {
  const id = await findWeeklyMatchId(await database(env), player.id, week);
  return id === null
    ? null
    : unwrapOutcome(await findReferee(env, id).read({ tokenHash: null, player }));
}

/** In the first hour of a week, the round of the week before may still be finished. */
export async function findUnfinishedAttempt(
  env: Env,
  player: Player,
  week: string,
): Promise<MatchView | null> {
  const before = findWeek(weekOpensAt(week) - WEEK_MS);
  if (Date.now() >= weekClosesAt(before)) return null;
  const match = await findAttempt(env, player, before);
  return match?.status === 'playing' ? match : null;
}

export async function startOrResumeAttempt(
  env: Env,
  player: Player,
): Promise<{ match: MatchView; started: boolean }> {
  const week = findWeek(Date.now());
  const resumed = await findAttempt(env, player, week);
  if (resumed) return { match: resumed, started: false };
  const round = await drawWeekly(await database(env), week);
  const step = openRound(newMatchCode(), player, round, { pace: 'leisure', week }, Date.now());
  const opened = await openMatch(env, step, { player, tokenHash: null });
  if (opened) return { match: opened, started: true };
  // Another request of theirs began it first.
  const match = await findAttempt(env, player, week);
  if (!match) throw unknownToken();
  return { match, started: false };
}
