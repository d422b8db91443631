import { checkContents, type Contents, type FakeFile } from './limits.ts';

export const EPHEMERAL = 64;
export const BOT_USER = {
  id: '100000000000000001',
  username: 'Longrun',
  discriminator: '0',
  bot: true,
};

const DISCORD_EPOCH = 1420070400000n;
let counter = 0n;

export function snowflake(): string {
  return String(((BigInt(Date.now()) - DISCORD_EPOCH) << 22n) + (++counter % 4096n));
}

export interface MessageBody extends Partial<Omit<Contents, 'files'>> {
  readonly flags?: number;
  readonly nonce?: string;
  readonly enforce_nonce?: boolean;
  readonly allowed_mentions?: { parse?: string[]; users?: string[]; roles?: string[] };
  readonly attachments?: readonly { id: string; description?: string }[];
}

/** A request's JSON and the files that came with it, by their number. */
export interface Upload {
  readonly body: MessageBody;
  readonly files: ReadonlyMap<string, Omit<FakeFile, 'alt'>>;
}

/** Where a person acts: a channel of a server, or a direct message. */
export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
  /** The bot's, as a bit set. */
  permissions: bigint;
  /** What interactions claim instead, as when permissions have only just changed. */
  claimed?: bigint;
  /** The server's language. Discord's default is en-US. */
  locale?: string;
  /** Set where only the user has installed the command. */
  readonly userInstalled?: boolean;
}

/** A message as people in the channel see it. Edits change it in place. */
export class FakeMessage {
  readonly id = snowflake();
  readonly place: Place;
  readonly ephemeral: boolean;
  contents: Contents = { content: '', embeds: [], components: [], files: [] };
  deleted = false;
  /** Whether any version of it let whatever it mentions notify people. */
  mayPing = false;
  /** The users whom it named and was allowed to notify. */
  pinged: string[] = [];

  constructor(place: Place, flags = 0) {
    this.place = place;
    this.ephemeral = (flags & EPHEMERAL) !== 0;
  }

  /** As on Discord, a part that is left out stays, and new files add to the old unless dropped. */
  edit({ body, files }: Upload): void {
    const added = [...files].map(([id, file]) => ({
      ...file,
      alt: body.attachments?.find((entry) => entry.id === id)?.description ?? '',
    }));
    const { content, embeds, components } = { ...this.contents, ...body };
    const kept = body.attachments ? [] : this.contents.files;
    const contents = { content, embeds, components, files: [...kept, ...added] };
    checkContents(contents, this.place.permissions);
    this.contents = contents;
    const { parse = [], users = [], roles = [] } = body.allowed_mentions ?? { parse: ['everyone'] };
    this.mayPing ||= parse.length + roles.length > 0;
    this.pinged.push(...users.filter((id) => content.includes(`<@${id}>`)));
  }

  /** All of its words, as markdown. */
  get text(): string {
    const { content, embeds } = this.contents;
    const parts = embeds.flatMap((embed) => [embed.title, embed.description, embed.footer?.text]);
    return [content, ...parts].filter(Boolean).join('\n');
  }

  get score(): number {
    const shown = /Score \*\*(−?[\d,]+)\*\*/.exec(this.text)?.[1];
    if (!shown) throw new Error(`There is no score in: ${this.text}`);
    return Number(shown.replace('−', '-').replaceAll(',', ''));
  }

  /** What a screen reader is given for the embed's picture. */
  get alt(): string | undefined {
    return this.contents.embeds[0]?.image?.description;
  }

  /** Those that can be pressed. */
  get buttons(): { id: string; action: string; label: string }[] {
    return this.contents.components
      .flatMap((row) => row.components)
      .filter(({ disabled, url }) => !disabled && !url)
      .map(({ custom_id: id = '', label = '' }) => ({ id, label, action: id.split(':').at(-1)! }));
  }

  get links(): string[] {
    return this.contents.components.flatMap((row) =>
      row.components.flatMap(({ url }) => url ?? []),
    );
  }

  get labels(): string[] {
    return this.buttons.map(({ label }) => label);
  }

  /** The id of the button for a move, or for `hint`, `retry`, `new`, `join` and so on. */
  buttonId(action: string): string {
    const button = this.buttons.find((offered) => offered.action === action);
    if (!button) throw new Error(`No button for ${action} among: ${this.labels.join(', ')}`);
    return button.id;
  }

  toJSON(): object {
    const { content, embeds, components } = this.contents;
    return {
      ...{ id: this.id, type: 20, channel_id: this.place.channelId, author: BOT_USER },
      ...{ content, embeds, components, attachments: [], mentions: [], mention_roles: [] },
      flags: this.ephemeral ? EPHEMERAL : 0,
      timestamp: new Date().toISOString(),
    };
  }
}
