import type { APIEmbed } from 'discord.js';

export interface FakeFile {
  readonly name: string;
  readonly alt: string;
  readonly bytes: Buffer;
}

interface FakeButton {
  readonly type: number;
  readonly style: number;
  readonly label?: string;
  readonly disabled?: boolean;
  readonly custom_id?: string;
  readonly url?: string;
}

export interface Contents {
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly { type: number; components: readonly FakeButton[] }[];
  readonly files: readonly FakeFile[];
}

/** An error response, with Discord's own status and code. */
export class Refused extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function need(condition: unknown, what: string): void {
  if (!condition) throw new Refused(400, 50035, `Invalid Form Body: ${what}`);
}

/** In UTF-16 units, which is never fewer than the characters that Discord counts. */
export function fits(what: string, text: string | undefined, limit: number, least = 0): number {
  const length = text?.length ?? 0;
  need(length >= least && length <= limit, `${what} must be ${least} to ${limit} long`);
  need(text?.isWellFormed() ?? true, `${what} has half a character`);
  return length;
}

function checkEmbeds({ embeds, files }: Contents): void {
  need(embeds.length <= 10, 'more than 10 embeds');
  let total = 0;
  for (const { title, description, footer, author, fields = [], image } of embeds) {
    total += fits('title', title, 256) + fits('description', description, 4096);
    if (footer) total += fits('footer', footer.text, 2048, 1);
    if (author) total += fits('author', author.name, 256, 1);
    need(fields.length <= 25, 'more than 25 fields');
    for (const { name, value } of fields) {
      total += fits('field name', name, 256, 1) + fits('field value', value, 1024, 1);
    }
    total += fits('image alt text', image?.description, 1024);
    const attached = /^attachment:\/\/(.*)/.exec(image?.url ?? '')?.[1];
    need(!attached || files.some(({ name }) => name === attached), 'dangling attachment://');
  }
  need(total <= 6000, 'embeds longer than 6000 in all');
}

function checkComponents({ components }: Contents): void {
  need(components.length <= 5, 'more than 5 rows');
  for (const row of components) {
    need(row.type === 1, 'a top-level component must be a row');
    need(row.components.length >= 1 && row.components.length <= 5, 'a row holds 1 to 5 buttons');
  }
  const buttons = components.flatMap((row) => row.components);
  for (const { type, style, label, custom_id, url } of buttons) {
    need(type === 2 && [1, 2, 3, 4, 5].includes(style), 'this fake knows only buttons');
    fits('label', label, 80, 1);
    if (style === 5)
      need(!custom_id && /^https?:\/\/\S{1,500}$/.test(url ?? ''), 'a link needs a url');
    else fits('custom_id', custom_id, 100, 1);
  }
  const ids = buttons.flatMap(({ custom_id }) => custom_id ?? []);
  need(new Set(ids).size === ids.length, 'repeated custom_id');
}

export function checkContents(contents: Contents, permissions: bigint): void {
  const { content, embeds, components, files } = contents;
  if (!content && embeds.length + components.length + files.length === 0) {
    throw new Refused(400, 50006, 'Cannot send an empty message');
  }
  fits('content', content, 2000);
  checkEmbeds(contents);
  checkComponents(contents);
  need(files.length <= 10, 'more than 10 files');
  for (const { alt, bytes } of files) {
    fits('alt text', alt, 1024);
    if (bytes.length > 10 * 2 ** 20) throw new Refused(413, 40005, 'Request entity too large');
  }
  const needed = (embeds.length > 0 ? 1n << 14n : 0n) | (files.length > 0 ? 1n << 15n : 0n);
  if ((permissions & needed) !== needed) throw new Refused(403, 50013, 'Missing Permissions');
}
