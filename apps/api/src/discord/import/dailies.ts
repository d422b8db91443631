import { newGame, toRecord, type Game } from '@longrun/engine';
import type { Par } from '@longrun/scoring';
import { dailyClosesAt, dailyOptions } from '@longrun/solver';
import { findDaily, storeDaily, readStoredDaily, type Daily } from '../../daily/dailies.ts';
import { database } from '../../database.ts';
import type { Env } from '../../env.ts';
import { catchRefusal, Problem } from '../../problem.ts';
import { askSolver } from '../../solver/ask.ts';
import type { Day, OldDaily } from './parts.ts';

export async function findPar(env: Env, opening: Game): Promise<Par> {
  const { score, won, exact } = await askSolver(env, 'bestScore', toRecord(opening));
  return { score, won, exact };
}

/** A closed daily that nobody here has opened takes the bot's deal. An open one is ours to deal. */
async function findOwnDaily(env: Env, bots: Daily): Promise<Daily | null> {
  const db = await database(env);
  const stored = await readStoredDaily(db, bots);
  if (stored) return stored;
  if (Date.now() >= dailyClosesAt(bots.date)) {
    await storeDaily(db, bots);
    return bots;
  }
  const dealt = await catchRefusal(() => findDaily(env, bots.variant, bots.date));
  if ('value' in dealt) return dealt.value;
  if (dealt.refusal.code === 'unavailable') throw new Problem('unavailable', dealt.refusal.detail);
  return null;
}

/** The bot may have had another secret. Its games then count, but on no leaderboard. */
export async function importDaily(
  env: Env,
  { variant, date, deal, ...known }: OldDaily,
): Promise<Day> {
  const par =
    known.par ?? (await findPar(env, newGame({ variant, deal, ...dailyOptions(variant) })));
  const own = await findOwnDaily(env, { variant, date, deal, par });
  return { date, par, ranked: own?.deal === deal };
}
