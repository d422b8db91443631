import type { Board } from '@longrun/picture';

export interface PressButton {
  /** Discord's `custom_id`. */
  readonly id: string;
  readonly label: string;
  readonly look: 'plain' | 'main' | 'good' | 'danger';
  readonly disabled?: boolean;
}

/** Opens a page of the web app. */
export interface WebButton {
  readonly path: string;
  readonly label: string;
  /** Left out where the web app has no address that others can reach. */
  readonly optional?: boolean;
}

export type Button = PressButton | WebButton;

export interface Picture {
  readonly board: Board;
  readonly alt: string;
  /** Markdown that stands in for the picture where files cannot be attached. */
  readonly text: string;
}

/** What to show, before it is fitted to Discord's format and to the bot's permissions. */
export interface Message {
  readonly title?: string;
  /** Markdown. */
  readonly body: string;
  readonly footer?: string;
  readonly colour?: number;
  /** The one user whom the message may notify. */
  readonly mention?: string;
  readonly picture?: Picture;
  readonly buttons?: readonly (readonly Button[])[];
}

export const COLOURS = { felt: 0x2a8c6a, gold: 0xe9c46a, slate: 0x7d8b86 } as const;

type Part = string | false | null | undefined;

export function joinLines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function joinParagraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function joinWithDots(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}
