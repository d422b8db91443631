// Asks the API what there is to tell channels: standings, turns and the daily's results.
import { setTimeout } from 'node:timers/promises';
import type { NewsClient } from '@longrun/api/discord-client';
import { announce, type Rest } from '@longrun/discord/rest';

const LIVELY_MS = 1500;
/** While no table or race is being played, a deployed API is spared the requests. */
const QUIET_MS = 30_000;

export interface NewsWatch {
  /** Says that a press may have made news. */
  readonly wake: () => void;
  readonly stop: () => Promise<void>;
}

export function watchNews(
  desk: NewsClient,
  rest: Rest,
  report: (error: unknown) => void,
  livelyMs: number = LIVELY_MS,
): NewsWatch {
  const stopping = new AbortController();
  let waking = new AbortController();
  const pause = (ms: number, ...signals: AbortSignal[]): Promise<unknown> =>
    setTimeout(ms, null, { signal: AbortSignal.any([stopping.signal, ...signals]) }).catch(
      () => null,
    );

  async function run(): Promise<void> {
    while (!stopping.signal.aborted) {
      waking = new AbortController();
      // A server that is down is reported by the presses that fail on it.
      const news = await desk.claimNews().catch(() => null);
      if (news) await announce(news, { rest, desk, report, signedIn: true });
      if (!news?.lively) await pause(QUIET_MS - livelyMs, waking.signal);
      await pause(livelyMs);
    }
  }

  const running = run();
  return { wake: () => waking.abort(), stop: () => (stopping.abort(), running) };
}
