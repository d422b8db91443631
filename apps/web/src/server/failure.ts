// The two ways in which a request fails. Each error's message is a sentence for players, in
// the language in which it is read.
import type { ErrorDetail } from '@longrun/engine';
import type { MatchView } from '@longrun/match';
import { explainError, explainMatchRefusal } from '@longrun/words';
import { say, type MessageId } from '@longrun/words/server';
import * as v from 'valibot';

const ProblemSchema = v.looseObject({ code: v.string(), status: v.number() });

export type Problem = v.InferOutput<typeof ProblemSchema>;

const SENTENCES = {
  'bad-code': 'server-bad-code',
  'bad-name': 'server-bad-name',
  'dailies-off': 'server-dailies-off',
  'discord-linked': 'server-discord-linked',
  'internal-error': 'server-fault',
  'last-credential': 'server-last-credential',
  'newer-data': 'server-newer-data',
  'no-daily': 'server-no-daily',
  'no-discord': 'server-no-discord',
  'no-weekly': 'server-no-weekly',
  'rate-limited': 'server-busy',
  'stale-version': 'server-moved-on',
  'token-needed': 'server-unknown-player',
  unavailable: 'server-busy',
  'unknown-code': 'server-unknown-code',
  'unknown-device': 'server-unknown-device',
  'unknown-game': 'server-unknown-game',
  'unknown-token': 'server-unknown-player',
  'weekly-open': 'server-weekly-open',
  'wrong-token': 'server-not-yours',
} as const satisfies Record<string, MessageId>;

function explainProblem({ code, parameters, match }: Problem): string {
  if (parameters) return explainError(parameters as ErrorDetail);
  return Object.hasOwn(SENTENCES, code)
    ? say(SENTENCES[code as keyof typeof SENTENCES])
    : (explainMatchRefusal(code, match as MatchView | undefined) ??
        say('server-refused', { code }));
}

/** The server could not be reached or cannot answer now. The same request may work later. */
export class UnreachableError extends Error {
  readonly #problem: Problem | undefined;
  readonly #online = navigator.onLine;

  constructor(problem?: Problem) {
    super();
    this.#problem = problem;
  }

  override get message(): string {
    if (this.#problem) return explainProblem(this.#problem);
    return say(this.#online ? 'server-unreachable' : 'server-offline');
  }
}

/** The server said no, and would again. */
export class RefusedError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super();
    this.problem = problem;
  }

  override get message(): string {
    return explainProblem(this.problem);
  }
}

/** The error for a failed request's body, which a proxy or a static host may have written. */
export function readFailure(body: unknown): UnreachableError | RefusedError {
  if (!v.is(ProblemSchema, body)) return new UnreachableError();
  return body.status === 429 || body.status >= 500
    ? new UnreachableError(body)
    : new RefusedError(body);
}

export function isRefused(error: unknown, code: string): boolean {
  return error instanceof RefusedError && error.problem.code === code;
}
