import type { Message } from './message/message.ts';

/**
 * The bot's side of one interaction. Each promise resolves once Discord has the message, and
 * rejects if Discord will not take it. Deferring in time is the implementation's job.
 */
export interface Answer {
  /** Makes a command's reply visible to the asker alone. Called before anything is awaited. */
  keepPrivate(): void;
  /** Replies to a command, or replaces the message that a button is on. Again, it edits that. */
  show(message: Message): Promise<void>;
  /** Sends a new message, and leaves a button's own as it is. */
  post(message: Message, privately: boolean): Promise<void>;
  /** Posts one private line. */
  note(text: string): Promise<void>;
  /** Replaces what an earlier interaction showed, by that one's token, which lives 15 minutes. */
  revise(token: string, message: Message): Promise<void>;
}
