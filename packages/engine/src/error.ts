import type { ErrorDetail, Given } from './error-detail.ts';

export type GameErrorCode =
  | 'unknown-variant'
  | 'bad-deal'
  | 'bad-options'
  | 'bad-rules'
  | 'bad-board'
  | 'board-too-long'
  | 'bad-record'
  | 'newer-record'
  | 'unknown-move'
  | 'game-over'
  | 'move-limit'
  | 'not-on-tableau'
  | 'covered'
  | 'does-not-fit'
  | 'stock-empty'
  | 'no-joker'
  | 'joker-on-top'
  | 'undo-off'
  | 'nothing-to-undo';

/** Every refusal: a stable code for programs, an English sentence, and that sentence's parts. */
export class GameError extends Error {
  override readonly name = 'GameError';
  readonly code: GameErrorCode;
  readonly detail: ErrorDetail;

  constructor(code: GameErrorCode, message: string, detail?: ErrorDetail) {
    super(message);
    this.code = code;
    this.detail = detail ?? { reason: 'other', message };
  }
}

const QUOTE_LENGTH = 24;

/** Cuts a caller's value short, so that any input makes a readable sentence. */
export function clipValue(value: unknown): Given {
  if (value === undefined) return { kind: 'nothing' };
  if (typeof value === 'object' && value !== null)
    return { kind: Array.isArray(value) ? 'list' : 'object' };
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- objects are handled above
  const letters = Array.from(String(value).slice(0, 2 * QUOTE_LENGTH + 1));
  const rest = letters.length > QUOTE_LENGTH ? '…' : '';
  return { kind: 'text', text: letters.slice(0, QUOTE_LENGTH).join('') + rest };
}

export function quote(given: Given): string {
  if (given.kind === 'text') return `“${given.text}”`;
  return { nothing: 'nothing', list: 'a list', object: 'an object' }[given.kind];
}

export function writeCount(amount: number, thing: string): string {
  return `${amount} ${thing}${amount === 1 ? '' : 's'}`;
}
