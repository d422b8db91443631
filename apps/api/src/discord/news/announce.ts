// Where Discord's interactions come to the Worker, the Worker also sends the news. Otherwise the
// gateway bot asks for it.
import type { News } from '@longrun/discord';
import { database } from '../../database.ts';
import type { Env } from '../../env.ts';
import { logFailure } from '../../log.ts';
import { releaseDaily } from './dailies.ts';
import { settlePost } from './posts.ts';

export function isWorkerTheBot({ DISCORD_PUBLIC_KEY }: Env): boolean {
  return Boolean(DISCORD_PUBLIC_KEY?.trim());
}

/** Undefined unless the owner has given it. Without it, the Worker speaks only through interactions. */
export function findBotToken({ DISCORD_TOKEN }: Env): string | undefined {
  return DISCORD_TOKEN?.trim().replace(/^Bot\s+/i, '') || undefined;
}

/** True if some of it must be tried again. */
export async function announceFromWorker(env: Env, news: News): Promise<boolean> {
  const [db, { announce, createRest, describeFault }] = await Promise.all([
    database(env),
    import('@longrun/discord/rest'),
  ]);
  const token = findBotToken(env);
  let unfinished = false;
  await announce(news, {
    rest: createRest({ apiUrl: env.DISCORD_API_URL, token }),
    hasBotToken: token !== undefined,
    report: (error) => logFailure({ code: 'discord' }, describeFault(error)),
    store: {
      settleMatch(matchId, channelId, outcome) {
        unfinished ||= outcome.failure === 'later';
        return settlePost(db, matchId, channelId, outcome);
      },
      releaseDaily(serverId, date) {
        unfinished = true;
        return releaseDaily(db, serverId, date);
      },
    },
  });
  return unfinished;
}
