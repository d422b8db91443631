import type { Context, Hono } from 'hono';
import type { AppEnv } from '../env.ts';
import { Problem } from '../problem.ts';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];

// Neither an API path nor a file's. A page in place of a missing script would be cached as that script.
const PAGE_PATH = /^\/(?!(v1|assets|health|docs|discord)(\/|$))[^.]*$/i;

export async function serveAsset(c: Context<AppEnv>, path: string): Promise<Response> {
  const response = await c.env.ASSETS.fetch(new URL(path, c.req.url).href);
  if (!response.ok) throw notFound();
  return new Response(response.body, response);
}

/** The build writes the document. This server's address is put before its bytes, which are not parsed. */
export async function serveOpenApi(c: Context<AppEnv>): Promise<Response> {
  const built = await (await serveAsset(c, '/docs/openapi.json')).blob();
  const servers = JSON.stringify([{ url: new URL(c.req.url).origin }]);
  return new Response(new Blob([`{"servers":${servers},`, built.slice('{'.length)]), {
    headers: { 'Content-Type': 'application/json', 'Cache-Control': 'public, max-age=300' },
  });
}

function notFound(): Problem {
  return new Problem('not-found', 'Nothing is at this address. The routes are listed at /docs.');
}

function listMethods(app: Hono<AppEnv>, path: string): string[] {
  return METHODS.filter((method) => {
    const [matches] = app.router.match(method === 'HEAD' ? 'GET' : method, path);
    return matches.some(([[, route]]) => route.method !== 'ALL');
  });
}

/** What no route and no file answers: a wrong method, a page of the web app, or nothing. */
export function answerUnrouted(c: Context<AppEnv>, app: Hono<AppEnv>): Promise<Response> {
  const { method, path } = c.req;
  const allowed = listMethods(app, path).join(', ');
  if (allowed) {
    c.header('Allow', allowed);
    throw new Problem('wrong-method', `This address takes ${allowed}, not ${method}.`);
  }
  if ((method === 'GET' || method === 'HEAD') && PAGE_PATH.test(path)) return serveAsset(c, '/');
  throw notFound();
}
