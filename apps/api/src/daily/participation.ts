import { newGame } from '@longrun/engine';
import type { DailyStreak } from '@longrun/scoring';
import { dailyClosesAt, dailyDate, dailyOptions } from '@longrun/solver';
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import { dailyGameId } from '../player/ledger.ts';
import { refereeOf, startPlayersGame } from '../game/start.ts';
import type { GameState } from '../game/state.ts';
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

async function gameOf(env: Env, player: Player, daily: DailyKey): Promise<GameState | null> {
  const id = await dailyGameId(await database(env), player.id, daily);
  return id === null
    ? null
    : valueOf(await refereeOf(env, id).watch([player.id, ...player.formerIds].join(' ')));
}

/** In the hour after midnight, the game of the day before may still be finished. */
async function unfinishedGame(env: Env, player: Player, daily: Daily): Promise<GameState | null> {
  const date = dailyDate(Date.parse(daily.date) - DAY_MS);
  if (Date.now() >= dailyClosesAt(date)) return null;
  const game = await gameOf(env, player, { variant: daily.variant, date });
  return game?.result ? null : game;
}

export async function participation(
  env: Env,
  player: Player,
  daily: Daily,
  rank: number | null,
): Promise<Participation> {
  const [game, { streak }, unfinished] = await Promise.all([
    gameOf(env, player, daily),
    readSummary(await database(env), player.id),
    unfinishedGame(env, player, daily),
  ]);
  return { name: player.name, game, rank, streak, unfinished };
}

export async function startOrResume(
  env: Env,
  player: Player,
  daily: Daily,
): Promise<{ state: GameState; started: boolean }> {
  const resumed = await gameOf(env, player, daily);
  if (resumed) return { state: resumed, started: false };
  const { variant, date, deal, par } = daily;
  const game = newGame({ variant, deal, ...dailyOptions(variant) });
  const started = await startPlayersGame(env, player, game, { date, par });
  const state = started ?? (await gameOf(env, player, daily));
  if (!state) throw unknownToken();
  return { state, started: started !== null };
}
