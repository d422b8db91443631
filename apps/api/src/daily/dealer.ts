import { DurableObject } from 'cloudflare:workers';
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import { outcomeOf, type Outcome } from '../problem.ts';
import { askSolver } from '../solver/ask.ts';
import { dailySecret, storeDaily, storedDaily, type Daily, type DailyKey } from './dailies.ts';

/** One for each daily, so that however many requests arrive at midnight, the solver runs once. */
export class Dealer extends DurableObject<Env> {
  #dealing: Promise<Daily> | undefined;

  deal(key: DailyKey): Promise<Outcome<Daily>> {
    return outcomeOf(
      () => (this.#dealing ??= this.#dealOnce(key).finally(() => (this.#dealing = undefined))),
    );
  }

  async #dealOnce({ variant, date }: DailyKey): Promise<Daily> {
    const db = await database(this.env);
    const stored = await storedDaily(db, { variant, date });
    if (stored) return stored;
    const dealt = await askSolver(this.env, 'dailyDeal', dailySecret(this.env), variant, date);
    const daily = { variant, date, ...dealt };
    await storeDaily(db, daily);
    return daily;
  }
}
