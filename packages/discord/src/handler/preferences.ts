// What the bot may say without being asked.
import { say } from '@longrun/words/discord-matches';
import { Refusal } from './refusal.ts';
import type { Request } from './request.ts';

export async function choosePings({ api, answer }: Request, on: boolean): Promise<void> {
  await api.choosePings(on);
  await answer.note(() => say(on ? 'pings-on' : 'pings-off'));
}

export async function chooseDailyPost(
  request: Request,
  on: boolean,
  channel?: string,
): Promise<void> {
  const { api, answer, role, canPost } = request;
  answer.keepPrivate();
  if (role === 'no-server') throw new Refusal(() => say('daily-post-needs-server'));
  if (role !== 'manager') throw new Refusal(() => say('daily-post-needs-manager'));
  if (on && !canPost) throw new Refusal(() => say('daily-post-needs-token'));
  const channelId = channel ?? request.channelId;
  await api.chooseDailyChannel(on ? channelId : null, request.locales.shared);
  await answer.note(() =>
    on ? say('daily-post-on', { channel: `<#${channelId}>` }) : say('daily-post-off'),
  );
}
