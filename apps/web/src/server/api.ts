import type { Api } from '@longrun/api';
import { hc, type ClientResponse } from 'hono/client';
import ky, { isHTTPError } from 'ky';
import { ref, type Ref } from 'vue';
import { leavePlayer, readToken } from '../player/identity.ts';
import { readFailure, RefusedError, UnreachableError } from './failure.ts';

const TIMEOUT_MS = 10_000;
const BUSY_STATUSES = [429, 503];

/** Whether a request is waiting out the time that the server asked for. */
export const serverBusy: Ref<boolean> = ref(false);

function isAskedToWait({ error }: { error: Error }): boolean {
  const asked =
    isHTTPError(error) &&
    BUSY_STATUSES.includes(error.response.status) &&
    error.response.headers.has('Retry-After');
  serverBusy.value = asked;
  return asked;
}

const client = ky.create({
  timeout: TIMEOUT_MS,
  retry: {
    limit: 5,
    methods: ['get', 'post', 'put', 'patch', 'delete'],
    shouldRetry: isAskedToWait,
  },
});

/** Sends a request as this device's player, if it has one. */
async function send(address: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const token = readToken();
  const headers = new Headers(init.headers);
  if (token !== null) headers.set('Authorization', `Bearer ${token}`);
  try {
    return await client(address, { ...init, headers });
  } catch (error) {
    const failure = readFailure(isHTTPError(error) ? error.data : null);
    if (failure instanceof RefusedError && failure.problem.code === 'unknown-token') {
      // Another tab may have been given a new token meanwhile.
      if (token !== null && token === readToken())
        await leavePlayer(failure.problem.reason === 'erased' ? 'erased' : 'removed');
    }
    throw failure;
  } finally {
    serverBusy.value = false;
  }
}

export const api = hc<Api>('/', { fetch: send }).v1;

type Success<Answer> =
  Answer extends ClientResponse<infer Body, infer Status>
    ? Status extends 200 | 201 | 204
      ? Body
      : never
    : never;

async function readBody(response: Pick<Response, 'status' | 'json'>): Promise<unknown> {
  if (response.status === 204) return null;
  // A host without the API answers with a page, and a dropped connection with half a body.
  return response.json().catch(() => Promise.reject(new UnreachableError()));
}

/** The body of a typed request's answer. Throws an `UnreachableError` or a `RefusedError`. */
export async function readAnswer<Answer extends ClientResponse<unknown>>(
  request: Promise<Answer>,
): Promise<Success<Answer>> {
  return (await readBody(await request)) as Success<Answer>;
}

/** The same for a path that is known only at run time: a GET, or a POST of `json`. */
export async function requestPath(path: string, json?: object): Promise<unknown> {
  const headers = { 'Content-Type': 'application/json' };
  return readBody(
    await send(path, json && { method: 'POST', headers, body: JSON.stringify(json) }),
  );
}
