import { GameError, type GameErrorCode } from '@longrun/engine';
import { MATCH_PROBLEMS } from './match/problems.ts';
import { PLAYER_PROBLEMS } from './player/problems.ts';

const GAME_ERRORS = {
  'unknown-variant': 400,
  'bad-deal': 400,
  'bad-options': 400,
  'bad-rules': 400,
  'bad-board': 400,
  'board-too-long': 413,
  'unknown-move': 422,
  'game-over': 422,
  'move-limit': 422,
  'not-on-tableau': 422,
  covered: 422,
  'does-not-fit': 422,
  'stock-empty': 422,
  'no-joker': 422,
  'joker-on-top': 422,
  'undo-off': 422,
  'nothing-to-undo': 422,
} as const satisfies Record<Exclude<GameErrorCode, `${string}-record`>, number>;

/** Every code that the API answers with, and its HTTP status. */
export const STATUS_OF = {
  ...GAME_ERRORS,
  ...PLAYER_PROBLEMS,
  ...MATCH_PROBLEMS,
  'malformed-json': 400,
  'invalid-request': 400,
  'bad-name': 400,
  'token-needed': 401,
  'unknown-token': 401,
  'bad-signature': 401,
  'wrong-token': 403,
  'daily-open': 403,
  'weekly-open': 403,
  'not-found': 404,
  'unknown-game': 404,
  'no-daily': 404,
  'no-weekly': 404,
  'wrong-method': 405,
  'game-not-over': 409,
  'body-too-large': 413,
  'blind-move': 422,
  'rate-limited': 429,
  'internal-error': 500,
  unavailable: 503,
  'dailies-off': 503,
  'newer-data': 503,
} as const;

export type ProblemCode = keyof typeof STATUS_OF;

/** A problem as plain data, which unlike an error survives the way out of a Durable Object. */
export interface Refusal {
  readonly code: ProblemCode;
  readonly detail: string;
  /** Further members of the problem document. */
  readonly members: object;
}

export type Outcome<Value> = { readonly value: Value } | { readonly refusal: Refusal };

/** Thrown anywhere, and answered as an RFC 9457 problem document. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly refusal: Refusal;

  constructor(code: ProblemCode, detail: string, members: object = {}) {
    super(detail);
    this.refusal = { code, detail, members };
  }
}

/** What to tell the caller of an expected error; null for a fault of the server's. */
export function toRefusal(error: unknown): Refusal | null {
  if (error instanceof Problem) return error.refusal;
  if (!(error instanceof GameError) || error.code === 'bad-record') return null;
  const code = error.code === 'newer-record' ? 'newer-data' : error.code;
  return { code, detail: error.message, members: { parameters: error.detail } };
}

export async function catchRefusal<Value>(
  work: () => Value | Promise<Value>,
): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    const refusal = toRefusal(error);
    if (refusal) return { refusal };
    throw error;
  }
}

export function unwrapOutcome<Value>(outcome: Outcome<Value>): Value {
  if ('value' in outcome) return outcome.value;
  const { code, detail, members } = outcome.refusal;
  throw new Problem(code, detail, members);
}

export function newerData(what: string): Problem {
  return new Problem(
    'newer-data',
    `${what} was written by a newer Longrun, and is left untouched. Update the server.`,
  );
}
