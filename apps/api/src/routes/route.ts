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

export interface Content<Type extends string, Schema> {
  description: string;
  content: Record<Type, { schema: Schema; example?: unknown }>;
}

type Problems<Status extends number> = Record<
  Status,
  Content<'application/problem+json', typeof problem>
>;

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
      { description: MEANINGS[status], content },
    ]),
  ) as Problems<Status | 429>;
}
