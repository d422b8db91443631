import { say } from '@longrun/words/discord';
import type { LinkCode, Profile } from '../api.ts';
import { formatButtonId, type LinkButton } from './button-id.ts';
import { escapeName, formatRelativeTime } from './markdown.ts';
import { joinLines, joinParagraphs, type Button, type Message } from './message.ts';

function explainCode({ code, expiresAt }: LinkCode): string {
  return joinParagraphs(
    joinLines(
      say('link-code'),
      `## \`${code}\``,
      say('link-code-warning', { when: formatRelativeTime(expiresAt) }),
    ),
    say('link-other-way'),
  );
}

export function linkMessage(
  userId: string,
  profile: Profile,
  linked: boolean,
  code: LinkCode | null,
): Message {
  const offer = (choice: LinkButton['choice'], label: string): Button => ({
    id: formatButtonId({ to: 'link', userId, choice }),
    label,
    look: 'plain',
  });
  const shown = profile.discord?.showName ?? false;
  const naming = shown
    ? offer('hide', say('link-hide-name'))
    : offer('show', say('link-show-name'));
  return {
    title: say('link-title'),
    body: joinParagraphs(
      linked && say('link-joined'),
      code && explainCode(code),
      say(shown ? 'link-name-shown' : 'link-name-hidden', { name: escapeName(profile.name) }),
    ),
    buttons: [linked ? [naming, offer('unlink', say('link-unlink'))] : [naming]],
  };
}
