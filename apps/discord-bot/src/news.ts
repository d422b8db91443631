// Asks the API what there is to tell channels: standings, turns and the daily's results.
import { setTimeout } from 'node:timers/promises';
import type { NewsClient } from '@longrun/api/discord-client';
import { announce, type Rest } from '@longrun/discord/rest';

/** How often to ask while a table or a race is being played, and while none is. */
export type NewsIntervals = Readonly<Record<'activeMs' | 'quietMs', number>>;

/** The long one spares a deployed API the requests. */
const INTERVALS: NewsIntervals = { activeMs: 1500, quietMs: 30_000 };

export interface NewsWatch {
  /** Ends a quiet wait, since a press may have started a table or a race. */
  readonly wake: () => void;
  readonly stop: () => Promise<void>;
}

export function watchNews(
  store: NewsClient,
  rest: Rest,
  report: (error: unknown) => void,
  { activeMs, quietMs }: NewsIntervals = INTERVALS,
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
      const news = await store.claimNews().catch(() => null);
      if (news) await announce(news, { rest, store, report, hasBotToken: true });
      if (!news?.active) await pause(quietMs - activeMs, waking.signal);
      await pause(activeMs);
    }
  }

  const running = run();
  return { wake: () => waking.abort(), stop: () => (stopping.abort(), running) };
}
