import { variantOf, type VariantId } from '@longrun/engine';
import type { Par } from '@longrun/scoring';
import { DAILY_VARIANTS, dailyDate } from '@longrun/solver';
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import { Problem, unwrapOutcome } from '../problem.ts';

/** It bounds how many past dailies the server can be made to solve. */
const FIRST_DATE = '2026-01-01';

export interface DailyKey {
  readonly variant: VariantId;
  readonly date: string;
}

/** Never sent as it is: the deal and par are secret until the daily closes. */
export interface Daily extends DailyKey {
  readonly deal: number;
  readonly par: Par;
}

export function requireDailySecret({ DAILY_SECRET }: Env): string {
  if (DAILY_SECRET?.trim()) return DAILY_SECRET;
  throw new Problem('dailies-off', 'This server has no DAILY_SECRET, so it serves no dailies.');
}

export async function readStoredDaily(db: D1Database, key: DailyKey): Promise<Daily | null> {
  const row = await db
    .prepare('SELECT * FROM dailies WHERE variant = ? AND date = ?')
    .bind(key.variant, key.date)
    .first<Record<'deal' | 'par_score' | 'par_won' | 'par_exact', number>>();
  if (!row) return null;
  const par = { score: row.par_score, won: row.par_won === 1, exact: row.par_exact === 1 };
  return { ...key, deal: row.deal, par };
}

export async function storeDaily(db: D1Database, daily: Daily): Promise<void> {
  const { variant, date, deal, par } = daily;
  await db
    .prepare('INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?)')
    .bind(variant, date, deal, par.score, Number(par.won), Number(par.exact))
    .run();
}

/** Checks that there is such a daily. The date is today's by default. */
export function parseDailyKey(env: Env, name: string, date?: string): DailyKey {
  const variant = variantOf(name);
  if (!DAILY_VARIANTS.includes(variant.id)) {
    const detail = `${variant.name} has no daily. The dailies are ${DAILY_VARIANTS.join(', ')}.`;
    throw new Problem('no-daily', detail);
  }
  requireDailySecret(env);
  const today = dailyDate(Date.now());
  if (date === undefined) return { variant: variant.id, date: today };
  if (date > today) {
    throw new Problem('no-daily', `There is no daily for ${date} yet: it is ${today} in UTC.`);
  }
  if (date < FIRST_DATE) {
    const detail = `${variant.name} had no daily on ${date}. The first was on ${FIRST_DATE}.`;
    throw new Problem('no-daily', detail);
  }
  return { variant: variant.id, date };
}

/** A daily is dealt when first asked for. `allowPastDeal` may refuse that work for a past date. */
export async function findDaily(
  env: Env,
  name: string,
  date?: string,
  allowPastDeal?: () => Promise<void>,
): Promise<Daily> {
  const key = parseDailyKey(env, name, date);
  const stored = await readStoredDaily(await database(env), key);
  if (stored) return stored;
  if (key.date < dailyDate(Date.now())) await allowPastDeal?.();
  return unwrapOutcome(await env.DEALERS.getByName(`${key.variant} ${key.date}`).deal(key));
}
