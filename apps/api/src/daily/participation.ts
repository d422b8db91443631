import { newGame } from '@longrun/engine';
import { openOwn, type Daily as DailyMatch } from '@longrun/match';
import type { DailyStreak } from '@longrun/scoring';
import { dailyClosesAt, dailyDate, dailyOptions } from '@longrun/solver';
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import { refereeOf } from '../match/address.ts';
import { viewGame, type GameState } from '../match/game-state.ts';
import { openMatch } from '../match/start.ts';
import { dailyGameId } from '../player/ledger.ts';
import { readSummary } from '../player/summary.ts';
import { unknownToken, type Player } from '../player/players.ts';
import { valueOf } from '../problem.ts';
import type { Daily, DailyKey } from './dailies.ts';

const DAY_MS = 86_400_000;

export interface Participation {
  readonly name: string;
  readonly game: GameState | null;
  readonly rank: number | null;
  readonly streak: DailyStreak;
  readonly unfinished: GameState | null;
}

async function findGame(env: Env, player: Player, daily: DailyKey): Promise<GameState | null> {
  const id = await dailyGameId(await database(env), player.id, daily);
  return id === null ? null : valueOf(await refereeOf(env, id).watch(null, player));
}

/** In the hour after midnight, the game of the day before may still be finished. */
async function findUnfinished(env: Env, player: Player, daily: Daily): Promise<GameState | null> {
  const date = dailyDate(Date.parse(daily.date) - DAY_MS);
  if (Date.now() >= dailyClosesAt(date)) return null;
  const game = await findGame(env, player, { variant: daily.variant, date });
  return game?.result ? null : game;
}

export async function participation(
  env: Env,
  player: Player,
  daily: Daily,
  rank: number | null,
): Promise<Participation> {
  const [game, { streak }, unfinished] = await Promise.all([
    findGame(env, player, daily),
    readSummary(await database(env), player.id),
    findUnfinished(env, player, daily),
  ]);
  return { name: player.name, game, rank, streak, unfinished };
}

export async function startOrResume(
  env: Env,
  player: Player,
  daily: Daily,
  tokenHash: string | null,
): Promise<{ state: GameState; started: boolean }> {
  const resumed = await findGame(env, player, daily);
  if (resumed) return { state: resumed, started: false };
  const { variant, date, deal, par } = daily;
  const game = newGame({ variant, deal, ...dailyOptions(variant) });
  const terms = { kind: 'daily', date, closesAt: dailyClosesAt(date), par } as const;
  const step = openOwn(crypto.randomUUID(), player, game, terms, Date.now());
  if (await openMatch(env, step, { player, tokenHash })) {
    return { state: viewGame(step.match as DailyMatch, Date.now()), started: true };
  }
  // Another request of theirs began it first.
  const state = await findGame(env, player, daily);
  if (!state) throw unknownToken();
  return { state, started: false };
}
