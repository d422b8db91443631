// The parts that route definitions share.
import type { OpenAPIHono, z } from '@hono/zod-openapi';
import type { AppEnv } from '../env.ts';
import { Router } from '../http/router.ts';
import { problem } from '../schemas/problem.ts';

const MEANINGS = {
  400: 'The request cannot be read. The detail names the field or the cause.',
  401: 'The token is missing, or is no player’s.',
  403: 'The caller may not do this, or not yet. The code says why.',
  404: 'There is no such game, match, daily, week, code or device.',
  409: 'It cannot be done as things stand. The code says why.',
  413: 'The body or the board is too long.',
  422: 'A move is not allowed, and none was made.',
  429: 'Too many requests. Wait for as long as Retry-After says.',
  503: 'Storage is out of reach, the solver is busy, or dailies are not set up.',
};

type Headers = Record<string, { description: string; schema: { type: 'string' } }>;

export interface Content<Type extends string, Schema> {
  description: string;
  headers?: Headers;
  content: Record<Type, { schema: Schema; example?: unknown }>;
}

type Problems<Status extends number> = Record<
  Status,
  Content<'application/problem+json', typeof problem>
>;

function describeHeader(description: string): Headers[string] {
  return { description, schema: { type: 'string' } };
}

const RETRY_AFTER = { 'Retry-After': describeHeader('Seconds to wait, where waiting will help.') };

const HEADERS: Partial<Record<keyof typeof MEANINGS, Headers>> = {
  401: { 'WWW-Authenticate': describeHeader('Always “Bearer”.') },
  429: {
    ...RETRY_AFTER,
    RateLimit: describeHeader(
      'For each limit counted against: requests left (r) and seconds until it resets (t). Other answers have it too.',
    ),
    'RateLimit-Policy': describeHeader(
      'For each of those limits: its quota (q) and its window in seconds (w).',
    ),
  },
  503: RETRY_AFTER,
};

export const NEEDS_TOKEN = [{ token: [] }];
export const TAKES_TOKEN: Record<string, string[]>[] = [{ token: [] }, {}];

export function router(): OpenAPIHono<AppEnv> {
  return new Router();
}

export function json<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
  example?: unknown,
): Content<'application/json', Schema> {
  return { description, content: { 'application/json': { schema, example } } };
}

/** A 201 that says where the new thing is. */
export function created<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): Content<'application/json', Schema> {
  const headers = { Location: describeHeader('The path at which to read it.') };
  return { ...json(description, schema), headers };
}

export function jsonBody<Schema extends z.ZodType>(
  schema: Schema,
  example: z.input<Schema>,
): Content<'application/json', Schema> & { required: true } {
  return { ...json('At most 64 kB.', schema, example), required: true };
}

/** Every route under /v1 can also answer 429. */
export function problems<Status extends keyof typeof MEANINGS = never>(
  ...statuses: Status[]
): Problems<Status | 429> {
  const content = { 'application/problem+json': { schema: problem } };
  return Object.fromEntries(
    [...statuses, 429 as const].map((status) => [
      status,
      {
        description: MEANINGS[status],
        content,
        ...(HEADERS[status] && { headers: HEADERS[status] }),
      },
    ]),
  ) as Problems<Status | 429>;
}
