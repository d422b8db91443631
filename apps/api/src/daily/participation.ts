import { newGame } from '@longrun/engine';
import { openOwn, type Daily as DailyMatch } from '@longrun/match';
import type { DailyStreak } from '@longrun/scoring';
import { dailyClosesAt, dailyDate, dailyOptions } from '@longrun/solver';
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import { findReferee } from '../match/address.ts';
import { viewGame, type GameState } from '../match/game-state.ts';
import { openMatch } from '../match/start.ts';
import { findDailyGameId } from '../player/ledger.ts';
import { readSummary } from '../player/summary.ts';
import { unknownToken, type Player } from '../player/players.ts';
import { unwrapOutcome } from '../problem.ts';
import type { Daily, DailyKey } from './dailies.ts';

const DAY_MS = 86_400_000;

export interface Participation {
  readonly name: string;
  readonly game: GameState | null;
  readonly rank: number | null;
  readonly streak: DailyStreak;
  readonly unfinished: GameState | null;
}

/** An object that still runs the code of 0.1.0 knows its player by the token's hash alone. */
export interface DailyCaller {
  readonly player: Player;
  readonly tokenHash: string | null;
}

async function findGame(
  env: Env,
  entrant: DailyCaller,
  daily: DailyKey,
): Promise<GameState | null> {
  const { player, tokenHash } = entrant;
  const id = await findDailyGameId(await database(env), player.id, daily);
  return id === null ? null : unwrapOutcome(await findReferee(env, id).watch(tokenHash, player));
}

/** In the hour after midnight, the game of the day before may still be finished. */
async function findUnfinished(
  env: Env,
  entrant: DailyCaller,
  daily: Daily,
): Promise<GameState | null> {
  const date = dailyDate(Date.parse(daily.date) - DAY_MS);
  if (Date.now() >= dailyClosesAt(date)) return null;
  const game = await findGame(env, entrant, { variant: daily.variant, date });
  return game?.result ? null : game;
}

export async function readParticipation(
  env: Env,
  entrant: DailyCaller,
  daily: Daily,
  rank: number | null,
): Promise<Participation> {
  const [game, { streak }, unfinished] = await Promise.all([
    findGame(env, entrant, daily),
    readSummary(await database(env), entrant.player.id),
    findUnfinished(env, entrant, daily),
  ]);
  return { name: entrant.player.name, game, rank, streak, unfinished };
}

export async function startOrResume(
  env: Env,
  entrant: DailyCaller,
  daily: Daily,
): Promise<{ state: GameState; started: boolean }> {
  const resumed = await findGame(env, entrant, daily);
  if (resumed) return { state: resumed, started: false };
  const { variant, date, deal, par } = daily;
  const game = newGame({ variant, deal, ...dailyOptions(variant) });
  const terms = { kind: 'daily', date, closesAt: dailyClosesAt(date), par } as const;
  const step = openOwn(crypto.randomUUID(), entrant.player, game, terms, Date.now());
  if (await openMatch(env, step, entrant)) {
    return { state: viewGame(step.match as DailyMatch, Date.now()), started: true };
  }
  // Another request of theirs began it first.
  const state = await findGame(env, entrant, daily);
  if (!state) throw unknownToken();
  return { state, started: false };
}
