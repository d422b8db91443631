// Sends the bot's calls to the API. It runs on Node as well as in the Worker.
import { ApiProblem, type ProblemDocument } from '@longrun/discord';
import ky, { isHTTPError } from 'ky';

export interface BotConnection {
  /** The API's origin. */
  readonly url: string;
  readonly secret: string;
  /** For an API that is not reached over the network. */
  readonly fetch?: (request: Request) => Response | Promise<Response>;
}

export interface RetryPolicy {
  /** For each try. */
  readonly timeoutMs: number;
  readonly retries: number;
  /** The most that is waited before a try, whatever Retry-After says. */
  readonly longestWaitMs: number;
}

type Send = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** These come with a 503 too, but no wait mends them. */
const PERMANENT_CODES = ['dailies-off', 'newer-data'];

function findProblem(error: unknown): ProblemDocument | null {
  const data: unknown = isHTTPError(error) && error.data;
  return data instanceof Object && 'code' in data && 'detail' in data
    ? (data as ProblemDocument)
    : null;
}

/** A `fetch` that waits and tries again after a 429, a 503 or a lost connection, and throws problems. */
export function createSender({ secret, fetch }: BotConnection, policy: RetryPolicy): Send {
  return ky.create({
    headers: { Authorization: `Bot ${secret}` },
    ...(fetch && { fetch: async (request) => fetch(request) }),
    timeout: policy.timeoutMs,
    retry: {
      limit: policy.retries,
      methods: ['get', 'post', 'put', 'patch', 'delete'],
      statusCodes: [429, 503],
      maxRetryAfter: policy.longestWaitMs,
      backoffLimit: policy.longestWaitMs,
      shouldRetry: ({ error }) =>
        PERMANENT_CODES.includes(findProblem(error)?.code ?? '') ? false : undefined,
    },
    hooks: {
      beforeError: [
        ({ error }) => {
          const problem = findProblem(error);
          // ky's own errors hold the request, and so the secret, and their text has its address.
          return problem
            ? new ApiProblem(problem)
            : new Error(`The API failed a request: ${describeFailure(error)}`);
        },
      ],
    },
  });
}

function describeFailure(error: Error): string {
  if (isHTTPError(error)) return `status ${error.response.status}`;
  return error.cause instanceof Error
    ? describeFailure(error.cause)
    : error.name === 'TimeoutError'
      ? 'no answer in time'
      : error.message;
}
