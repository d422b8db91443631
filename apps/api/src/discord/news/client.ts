import type { News, NewsStore } from '@longrun/discord';
import { hc, parseResponse as read } from 'hono/client';
import { createSender, type BotConnection } from '../connection.ts';
import type { newsRoutes } from './routes.ts';

export interface NewsClient extends NewsStore {
  /** `active` says whether more is likely soon. */
  claimNews(): Promise<News & { readonly active: boolean }>;
}

export function createNewsClient(connection: BotConnection): NewsClient {
  const fetch = createSender(connection, { timeoutMs: 20_000, retries: 2, longestWaitMs: 4000 });
  const news = hc<typeof newsRoutes>(`${connection.url}/v1/discord/news`, { fetch });
  return {
    claimNews: () => read(news.index.$post()),
    settleMatch: (matchId, channelId, json) =>
      read(news.matches[':matchId'][':channelId'].$put({ param: { matchId, channelId }, json })),
    releaseDaily: (serverId, date) =>
      read(news.dailies[':serverId'][':date'].$delete({ param: { serverId, date } })),
  };
}
