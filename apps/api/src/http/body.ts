import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { z } from '@hono/zod-openapi';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { AppEnv } from '../env.ts';
import { Problem } from '../problem.ts';
import { readRulesQuery } from '../schemas/setup.ts';
import { invalidRequest } from './invalid.ts';

const MAX_BODY_BYTES = 65_536;
const TEXT_OPTIONS = ['goal', 'jokers', 'shortest', 'places'];
const NO_FIELDS = z.strictObject({});

/** Goes by Content-Length where there is one, and otherwise stops reading at the limit. */
export const limitBody: MiddlewareHandler = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new Problem('body-too-large', `A request body is at most ${MAX_BODY_BYTES} bytes.`);
  },
});

/** UTF-8, unless a byte-order mark says UTF-16, as in a file that PowerShell wrote. */
async function readText(c: Context): Promise<string> {
  const bytes = new Uint8Array(await c.req.arrayBuffer());
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    throw new Problem('invalid-request', 'The body is not UTF-8 text. Save or send it as UTF-8.');
  }
}

function parseJson(text: string): unknown {
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    throw new Problem('malformed-json', `The body is not JSON: ${(error as Error).message}.`);
  }
}

/**
 * Reads a body whatever its Content-Type, since `curl -d` and `fetch` send the wrong one unless told.
 * The router then checks it against the route's schema.
 */
export function readBody(
  parse: (text: string, c: Context) => unknown = parseJson,
): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    c.set('body', parse(await readText(c), c));
    await next();
  };
}

/** For a request that cannot be taken back, where ignoring a `date` or an option would mislead. */
export const refuseFields: MiddlewareHandler<AppEnv> = async (c, next) => {
  for (const fields of [c.req.query(), parseJson(await readText(c))]) {
    const { error } = NO_FIELDS.safeParse(fields);
    if (error) throw invalidRequest(error);
  }
  await next();
};

/** A query has only text. What is no digit or flag stays text, for the schema to refuse by name. */
function readQueryValue(text: string): unknown {
  return /^(\d|true|false)$/.test(text) ? JSON.parse(text) : text;
}

/** With `?variant=`, the body is the board itself, and the other fields come from the query. */
export function parseBoardOrJson(text: string, c: Context): unknown {
  const query = c.req.query();
  const { variant } = query;
  const rules = readRulesQuery(query);
  const options = TEXT_OPTIONS.flatMap((name) => {
    const value = query[name];
    return value === undefined ? [] : [[name, readQueryValue(value)] as const];
  });
  if (variant !== undefined) {
    if (/^\s*\{\s*"/.test(text)) {
      throw new Problem('invalid-request', 'With ?variant= the body is board text, not JSON.');
    }
    return { variant, rules, board: text, ...Object.fromEntries(options) };
  }
  if (rules || options.length > 0 || /^\s*(talon|stock|foundation|waste|\?\?|--)/i.test(text)) {
    const detail = 'Send board text with ?variant= in the address, or JSON with no query.';
    throw new Problem('invalid-request', detail, { field: 'variant' });
  }
  return parseJson(text);
}
