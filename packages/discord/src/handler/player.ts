// Linking, unlinking and erasing the player behind a Discord user.
import { say } from '@longrun/words/discord';
import type { LinkCode } from '../api.ts';
import type { ForgetButton, LinkButton } from '../message/button-id.ts';
import { linkMessage } from '../message/link.ts';
import { unlinkQuestion } from '../message/questions.ts';
import type { Request } from './request.ts';

async function showLink({ api, answer, caller }: Request, code: LinkCode | null): Promise<void> {
  const [profile, linked] = await Promise.all([api.readProfile(), api.isLinked()]);
  await answer.show(() => linkMessage(caller.userId, profile, linked, code));
}

/** Takes a code from the web page, or gives one to type there. */
export async function linkPlayer(request: Request, code: string | undefined): Promise<void> {
  request.answer.keepPrivate();
  if (code === undefined) return showLink(request, await request.api.makeLinkCode());
  await request.api.redeemLinkCode(code);
  await showLink(request, null);
}

export async function changeLink(request: Request, { choice, userId }: LinkButton): Promise<void> {
  const { api, answer } = request;
  if (choice === 'unlink') return answer.show(() => unlinkQuestion(userId));
  if (choice === 'yes') {
    await api.unlink();
    return answer.show(() => ({ body: say('unlink-done') }));
  }
  if (choice !== 'no') await api.showDiscordName(choice === 'show');
  // Someone who has yet to link would otherwise lose the code that they were reading.
  await showLink(request, (await api.isLinked()) ? null : await api.makeLinkCode());
}

export async function answerForget(
  { api, answer }: Request,
  { confirmed }: ForgetButton,
): Promise<void> {
  if (confirmed) await api.erasePlayer();
  await answer.show(() => ({ body: say(confirmed ? 'forget-done' : 'forget-kept') }));
}
