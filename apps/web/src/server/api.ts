import type { Api } from '@longrun/api';
import { hc, type ClientResponse, type InferResponseType } from 'hono/client';

const PATIENCE_MS = 15_000;

export const api = hc<Api>('/', {
  fetch: (input: RequestInfo | URL, init?: RequestInit) =>
    fetch(input, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
}).v1;

export type Daily = InferResponseType<(typeof api.daily)[':variant']['$get'], 200>;
export type DailyGame = InferResponseType<(typeof api.games)[':id']['$get'], 200>;
export type Leaderboard = InferResponseType<
  (typeof api.daily)[':variant']['leaderboard']['$get'],
  200
>;

/** The server could not be reached or cannot answer now. The same request may work later. */
export class Away extends Error {}

/** The server said no, and would again. */
export class Refused extends Error {
  readonly code: string;

  constructor(code: string, detail: string) {
    super(detail);
    this.code = code;
  }
}

type Success<Answer> = Answer extends ClientResponse<infer Body, 200 | 201 | 204> ? Body : never;

function unreachable(): Away {
  return new Away(
    navigator.onLine
      ? 'The daily is dealt and scored by the Longrun server, which cannot be reached.'
      : 'The daily is dealt and scored by the Longrun server, and you are offline.',
  );
}

export async function answerTo<Answer extends ClientResponse<unknown>>(
  request: Promise<Answer>,
): Promise<Success<Answer>> {
  let response: Answer;
  let body: unknown;
  try {
    response = await request;
    // A host without the API answers with a page, which fails here.
    body = response.status === 204 ? null : await response.json();
  } catch {
    throw unreachable();
  }
  if (response.ok) return body as Success<Answer>;
  const { code, detail } = (body ?? {}) as { code?: string; detail?: string };
  if (code === undefined || detail === undefined) throw unreachable();
  throw response.status === 429 || response.status >= 500
    ? new Away(detail)
    : new Refused(code, detail);
}
