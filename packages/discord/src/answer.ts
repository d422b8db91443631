import type { Draft } from './language.ts';
import type { Message } from './message/message.ts';

/**
 * The bot's side of one interaction. A private message is written in its reader's language, and a
 * shared one in the server's. Each promise resolves once Discord has the message, and rejects if
 * Discord will not take it.
 */
export interface Answer {
  /** Makes a command's reply visible to the asker alone. Call it before anything is awaited. */
  keepPrivate(): void;
  /** Replies to a command, or replaces the message that a button is on. A second call edits it. */
  show(message: Draft<Message>): Promise<void>;
  /** Sends a new message, and leaves the one that a button is on as it is. */
  post(message: Draft<Message>, privately: boolean): Promise<void>;
  /** Posts one private line. */
  note(text: Draft): Promise<void>;
  /** Replaces what an earlier interaction showed, by that one's token, which lives 15 minutes. */
  revise(token: string, message: Draft<Message>, isPrivate: boolean): Promise<void>;
}
