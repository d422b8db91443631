import type { Answer } from '../answer.ts';
import type { Api, Caller } from '../api.ts';

/** One command or press. */
export interface Request {
  readonly caller: Caller;
  readonly channelId: string;
  /** The interaction's own. */
  readonly token: string;
  readonly api: Api;
  readonly answer: Answer;
  readonly now: () => number;
  readonly report: (error: unknown) => void;
}
