import type { Context } from 'hono';
import { matchedRoutes } from 'hono/route';
import { logFailure } from '../log.ts';
import { toRefusal, STATUS_OF, type Refusal } from '../problem.ts';

const RETRY_SECONDS = 5;

const TITLES = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  413: 'Content Too Large',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/** D1's errors, and the runtime's for an object that runs older code for a while after a deployment. */
const TRANSIENT = /D1_|RPC receiver does not implement/;

/** Durable Objects mark their own transient errors with a property. */
function describeFault(error: Error): Refusal {
  if (TRANSIENT.test(error.message) || 'retryable' in error || 'overloaded' in error) {
    const detail = 'Storage is out of reach for the moment. Send the same request again shortly.';
    return { code: 'unavailable', detail, members: { retryAfter: RETRY_SECONDS } };
  }
  const detail = 'Something went wrong on the server, and it has been logged.';
  return { code: 'internal-error', detail, members: {} };
}

/** The one place where an error becomes a response, and a line in the log. */
export function answerFailure(error: Error, c: Context): Response {
  const { code, detail, members } = toRefusal(error) ?? describeFault(error);
  const status = STATUS_OF[code];
  const route = matchedRoutes(c).findLast(({ method }) => method !== 'ALL')?.path ?? '';
  logFailure({ code, status, method: c.req.method, route }, status >= 500 ? error : undefined);
  if (status === 401) c.header('WWW-Authenticate', 'Bearer');
  if ('retryAfter' in members) c.header('Retry-After', String(members.retryAfter));
  return c.json(
    { type: 'about:blank', title: TITLES[status], status, code, detail, ...members },
    status,
    { 'Content-Type': 'application/problem+json', 'Cache-Control': 'no-store' },
  );
}
