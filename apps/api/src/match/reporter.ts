// Sends D1 the reports that a match has stored.
import type { Match } from '@longrun/match';
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import { logFailure } from '../log.ts';
import { deliver, nameGame, type Report } from './reports.ts';
import type { MatchStore } from './saved-match.ts';

/** How long an answer waits for D1, so that the next request sees a result. */
const BRIEF_MS = 2000;

/** Only D1 knows whether a player has seen a deal's cards before. */
function markSeen(match: Match, report: Report): Match {
  if (match.kind !== 'solo' || nameGame(match, match.play, report.playerId) !== report.id)
    return match;
  return { ...match, play: { ...match.play, fresh: false } };
}

/** What a reporter needs of its match's keeper. */
interface Keeper {
  readonly store: MatchStore;
  forget(playerIds: readonly string[]): Promise<void>;
}

export class Reporter {
  readonly #env: Env;
  readonly #keeper: Keeper;
  #sending: Promise<void> | undefined;

  constructor(env: Env, keeper: Keeper) {
    this.#env = env;
    this.#keeper = keeper;
  }

  /** One delivery runs at a time, so reports keep their order. */
  send(): Promise<void> {
    return (this.#sending ??= this.#deliverAll().finally(() => (this.#sending = undefined)));
  }

  /** Never fails. The alarm is stored with the reports, so they arrive even if this is cut off. */
  async sendBriefly(): Promise<void> {
    if (!this.#keeper.store.loaded?.reports.length) return;
    let timer = null;
    const tooLong = new Promise((resolve) => (timer = setTimeout(resolve, BRIEF_MS)));
    const sent = this.send().catch((error: unknown) => logFailure({ code: 'alarm-failed' }, error));
    await Promise.race([sent, tooLong]);
    clearTimeout(timer);
  }

  async #deliverAll(): Promise<void> {
    for (;;) {
      const before = this.#keeper.store.loaded;
      const report = before?.reports[0];
      if (!report) return;
      const answer = await deliver(await database(this.#env), before.match, report);
      const saved = this.#keeper.store.loaded;
      if (!saved) return;
      const match = answer === 'seen' ? markSeen(saved.match, report) : saved.match;
      this.#keeper.store.save({
        ...saved,
        match,
        reports: saved.reports.filter((r) => r !== report),
      });
      if (answer === 'disowned') await this.#keeper.forget([report.playerId]);
    }
  }
}
