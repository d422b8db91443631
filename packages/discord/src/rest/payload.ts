import { drawBoard } from '@longrun/picture';
import type { APIActionRowComponent, APIButtonComponent } from 'discord-api-types/v10';
import type { RESTPatchAPIChannelMessageJSONBody } from 'discord-api-types/v10';
import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { COLOURS, joinLines, type Button, type Message } from '../message/message.ts';
import type { RestRequest } from './rest.ts';

/** How rich a message the bot's permissions in a channel allow. */
export type Form = 'picture' | 'embed' | 'text';

/** A message as any route takes it, to post or to edit. */
export interface Payload {
  readonly body: RESTPatchAPIChannelMessageJSONBody;
  readonly files: NonNullable<RestRequest['files']>;
}

const LIMITS = { content: 2000, description: 4096, alt: 1024, link: 512 };
const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/;
const FILE_NAME = 'table.png';
const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

function buildButton(button: Button, site: string): APIButtonComponent {
  const type = ComponentType.Button;
  const { label } = button;
  if ('path' in button) return { type, label, style: ButtonStyle.Link, url: site + button.path };
  const { id, look, disabled = false } = button;
  return { type, custom_id: id, style: STYLES[look], label, disabled };
}

/** Discord would refuse the whole message for one link that is too long. */
function canOpen(button: Button, site: string): boolean {
  if (!('path' in button)) return true;
  return (site + button.path).length <= LIMITS.link && !(button.optional && LOOPBACK.test(site));
}

function buildRow(
  buttons: readonly Button[],
  site: string,
): APIActionRowComponent<APIButtonComponent> {
  return { type: ComponentType.ActionRow, components: buttons.map((b) => buildButton(b, site)) };
}

export function buildPayload(message: Message, form: Form, site: string): Payload {
  const { title, body, footer, picture, colour = COLOURS.felt, buttons = [] } = message;
  // Every part is always given, so that an edit leaves nothing of the earlier message.
  const bare = {
    content: '',
    embeds: [],
    components: buttons
      .map((row) => row.filter((button) => canOpen(button, site)))
      .filter((row) => row.length > 0)
      .map((row) => buildRow(row, site)),
    attachments: [],
    allowed_mentions: { parse: [], ...(message.mention && { users: [message.mention] }) },
  };
  if (form === 'text' || !title) {
    const content = joinLines(
      title && `**${title}**`,
      picture?.text,
      body,
      footer && `-# ${footer}`,
    );
    return { body: { ...bare, content: clip(content, LIMITS.content) }, files: [] };
  }
  const embed = { title, color: colour, ...(footer && { footer: { text: footer } }) };
  if (form === 'embed' || !picture) {
    const description = clip(joinLines(body, picture?.text), LIMITS.description);
    return { body: { ...bare, embeds: [{ ...embed, description }] }, files: [] };
  }
  // An embed's image has alt text of its own, apart from that of the file it shows.
  const alt = clip(picture.alt, LIMITS.alt);
  const image = { url: `attachment://${FILE_NAME}`, description: alt };
  return {
    body: {
      ...bare,
      embeds: [{ ...embed, description: clip(body, LIMITS.description), image }],
      attachments: [{ id: '0', filename: FILE_NAME, description: alt }],
    },
    files: [{ name: FILE_NAME, contentType: 'image/png', data: drawBoard(picture.board) }],
  };
}
