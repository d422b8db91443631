// Sends what nobody has asked for. An interaction's token is used while it lasts, since it works
// where the bot has no permissions or is not in the server at all. After that, the bot's token is.
import { Routes, type APIMessage } from 'discord-api-types/v10';
import { writeIn } from '../language.ts';
import { dailyPostMessage } from '../message/daily-post.ts';
import type { Message } from '../message/message.ts';
import { pingMessage, publicMessage } from '../message/race.ts';
import type { DailyNews, MatchNews, MatchOutcome, MessageAddress } from '../news.ts';
import type { News, NewsStore, Post } from '../news.ts';
import { deliver } from './deliver.ts';
import { hasCode, isDiscordFault } from './faults.ts';
import type { Rest } from './rest.ts';

export interface Announcer {
  readonly rest: Rest;
  /** Whether `rest` has the bot's token. */
  readonly hasBotToken: boolean;
  readonly store: NewsStore;
  readonly report: (error: unknown) => void;
}

type Attempt = [method: 'post' | 'patch', route: `/${string}`, auth: boolean];

/** A 4xx, which trying again would not mend. */
function isRefusal(error: unknown): boolean {
  return isDiscordFault(error) && error.status < 500;
}

function ignoreRefusal(error: unknown): undefined {
  if (isRefusal(error)) return undefined;
  throw error;
}

/** Goes through the attempts until Discord takes one. `byToken` is true if an interaction's did. */
async function send(
  { rest, hasBotToken }: Announcer,
  attempts: readonly (Attempt | null)[],
  message: Message,
  { site, ...extra }: { site: string; nonce?: string; enforce_nonce?: boolean },
): Promise<{ id: string; byToken: boolean } | undefined> {
  const open = attempts
    .filter((attempt) => attempt !== null)
    .filter(([, , auth]) => hasBotToken || !auth);
  for (const attempt of open) {
    const [method, route, auth] = attempt;
    try {
      const sent = await deliver(message, { site }, ({ body, files }) =>
        rest[method](route, { body: { ...body, ...extra }, files, auth }),
      );
      return { id: (sent as APIMessage).id, byToken: !auth };
    } catch (error) {
      if (attempt === open.at(-1) || !isRefusal(error) || hasCode(error, 'UnknownMessage'))
        throw error;
    }
  }
  return undefined;
}

function locateWebhook({ applicationId }: Post, token: string): `/${string}` {
  return `/webhooks/${applicationId}/${token}`;
}

async function redraw(announcer: Announcer, { match, post }: MatchNews): Promise<MatchOutcome> {
  const { token, messageId, channelId, site } = post;
  const attempts: (Attempt | null)[] = [
    token === null ? null : ['patch', `${locateWebhook(post, token)}/messages/@original`, false],
    messageId === null
      ? ['post', Routes.channelMessages(channelId), true]
      : ['patch', Routes.channelMessage(channelId, messageId), true],
  ];
  const message = writeIn(post.locale, () => publicMessage(match));
  try {
    return { messageId: (await send(announcer, attempts, message, { site }))?.id };
  } catch (error) {
    if (hasCode(error, 'UnknownMessage', 'UnknownChannel')) return { failure: 'gone' };
    // The next press on the message brings a new token.
    if (isRefusal(error)) return {};
    announcer.report(error);
    return { failure: 'later' };
  }
}

async function deletePing(
  { rest, hasBotToken }: Announcer,
  post: Post,
  ping: MessageAddress,
): Promise<void> {
  const { token, messageId } = ping;
  if (messageId === null) return;
  const deleteAsBot = async (): Promise<void> => {
    if (hasBotToken) await rest.delete(Routes.channelMessage(post.channelId, messageId));
  };
  if (token === null) return deleteAsBot();
  const route = `${locateWebhook(post, token)}/messages/${messageId}` as const;
  await rest.delete(route, { auth: false }).catch(deleteAsBot);
}

/** An edit notifies nobody, so a ping is a message of its own. The last one is deleted first. */
async function pingTurn(
  announcer: Announcer,
  news: MatchNews,
): Promise<MessageAddress | undefined> {
  const { post, ping, oldPing } = news;
  if (oldPing) await deletePing(announcer, post, oldPing).catch(ignoreRefusal);
  if (ping === null) return undefined;
  const attempts: (Attempt | null)[] = [
    post.token === null ? null : ['post', locateWebhook(post, post.token), false],
    ['post', Routes.channelMessages(post.channelId), true],
  ];
  const message = writeIn(post.locale, () => pingMessage(ping));
  const sent = await send(announcer, attempts, message, { site: post.site }).catch(ignoreRefusal);
  return sent && { messageId: sent.id, token: sent.byToken ? post.token : null };
}

async function announceMatch(announcer: Announcer, news: MatchNews): Promise<void> {
  const outcome = news.redraw ? await redraw(announcer, news) : {};
  const ping =
    outcome.failure === 'gone'
      ? undefined
      : await pingTurn(announcer, news).catch((error: unknown) => {
          announcer.report(error);
          return undefined;
        });
  await announcer.store.settleMatch(news.match.id, news.post.channelId, { ...outcome, ping });
}

async function announceDaily(announcer: Announcer, news: DailyNews): Promise<void> {
  const { serverId, channelId, date } = news;
  // Discord drops an author's second message with the same nonce, should a post arrive but its
  // answer not. A nonce has at most 25 characters.
  const once = { site: '', nonce: `${channelId} ${date.slice(-2)}`, enforce_nonce: true };
  try {
    await send(
      announcer,
      [['post', Routes.channelMessages(channelId), true]],
      writeIn(news.locale, () => dailyPostMessage(news)),
      once,
    );
  } catch (error) {
    announcer.report(error);
    if (!isRefusal(error)) await announcer.store.releaseDaily(serverId, date);
  }
}

/** It never throws. */
export async function announce({ matches, dailies }: News, announcer: Announcer): Promise<void> {
  const work = [
    ...matches.map((news) => announceMatch(announcer, news)),
    ...dailies.map((news) => announceDaily(announcer, news)),
  ];
  await Promise.all(work.map((each) => each.catch(announcer.report)));
}
