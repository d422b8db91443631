import type { Answer } from '../answer.ts';
import type { Api, Caller } from '../api.ts';
import type { Locales } from '../language.ts';
import type { Post } from '../news.ts';

/** One command or press. */
export interface Request {
  readonly caller: Caller;
  readonly locales: Locales;
  readonly channelId: string;
  /** The interaction's own. */
  readonly token: string;
  /** The message that this request shows or was pressed on. */
  readonly post: Post;
  /** What the caller is in a server that has added the bot. */
  readonly role: 'no-server' | 'member' | 'manager';
  /** Whether the bot can post outside an interaction. */
  readonly canPost: boolean;
  readonly api: Api;
  readonly answer: Answer;
  readonly now: () => number;
  readonly report: (error: unknown) => void;
}
