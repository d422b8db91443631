import { database } from '../database.ts';
import { announceFromWorker, findBotToken, isWorkerTheBot } from '../discord/news/announce.ts';
import { claimDailyNews, findPostingTime } from '../discord/news/dailies.ts';
import { catchRefusal, type Outcome } from '../problem.ts';
import { RetryingObject } from '../retrying-object.ts';
import { askSolver } from '../solver/ask.ts';
import {
  requireDailySecret,
  storeDaily,
  readStoredDaily,
  type Daily,
  type DailyKey,
} from './dailies.ts';

const RETRY_MS = 60_000;

/**
 * One for each daily, so that however many requests arrive at midnight, the solver runs once. When
 * the daily has closed it wakes, to post the results to the Discord servers that asked for them.
 */
export class Dealer extends RetryingObject {
  #dealing: Promise<Daily> | undefined;

  deal(key: DailyKey): Promise<Outcome<Daily>> {
    return catchRefusal(
      () => (this.#dealing ??= this.#dealOnce(key).finally(() => (this.#dealing = undefined))),
    );
  }

  async #dealOnce({ variant, date }: DailyKey): Promise<Daily> {
    const db = await database(this.env);
    const stored = await readStoredDaily(db, { variant, date });
    if (stored) return stored;
    const dealt = await askSolver(
      this.env,
      'dailyDeal',
      requireDailySecret(this.env),
      variant,
      date,
    );
    const daily = { variant, date, ...dealt };
    if (findPostingTime(date) > Date.now()) await this.wakeAt(findPostingTime(date));
    await storeDaily(db, daily);
    return daily;
  }

  protected async doDueWork(): Promise<void> {
    if (!isWorkerTheBot(this.env) || findBotToken(this.env) === undefined) return;
    const { dailies, more } = await claimDailyNews(await database(this.env));
    const unfinished = await announceFromWorker(this.env, { matches: [], dailies });
    if (more || unfinished) await this.wakeAt(Date.now() + (unfinished ? RETRY_MS : 0));
  }

  protected dueSince(): number {
    return Date.now() - RETRY_MS;
  }
}
