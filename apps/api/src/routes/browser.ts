// Safari erases what scripts stored after a week away, but keeps the server's cookies. The cookie
// set here gets the page a token again, and is good for nothing else.
import { createRoute } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { database } from '../database.ts';
import type { AppEnv } from '../env.ts';
import { requireUncachedPlayer } from '../http/caller.ts';
import { addSecret, findHolder } from '../player/devices.ts';
import type { Player } from '../player/players.ts';
import { Problem } from '../problem.ts';
import { credential } from '../schemas/player.ts';
import { sha256 } from '../token.ts';
import { json, NEEDS_TOKEN, problems, router } from './route.ts';

const SECRET = 'longrun_device';
/** Holds no secret. The page reads it to know whether asking for a token is worth a request. */
const MARKER = 'longrun_known';
/** The longest that browsers allow. */
const LIFE_SECONDS = 400 * 86_400;

const remember = createRoute({
  method: 'post',
  path: '/v1/browser',
  operationId: 'rememberBrowser',
  tags: ['Players'],
  summary: 'Have this browser remembered',
  description: 'Sets or renews a cookie for the token’s device. Only for this server’s own pages.',
  security: NEEDS_TOKEN,
  responses: { 204: { description: 'The cookie is set.' }, ...problems(401, 403, 503) },
});

const restore = createRoute({
  method: 'post',
  path: '/v1/browser/token',
  operationId: 'restoreToken',
  tags: ['Players'],
  summary: 'Get a token by this browser’s cookie',
  description: 'Only for this server’s own pages.',
  responses: {
    201: json('A new token of the same device.', credential, { token: 'player_5e0c…' }),
    204: { description: 'The browser is not known.' },
    ...problems(401, 403, 503),
  },
});

/** SameSite lets another port or subdomain through. Over plain HTTP, browsers send only Origin. */
function checkOwnPage(c: Context<AppEnv>): void {
  if (c.req.header('Sec-Fetch-Site') === 'same-origin') return;
  if (URL.parse(c.req.header('Origin') ?? '')?.host === new URL(c.req.url).host) return;
  throw new Problem('cross-site', 'Only this server’s own pages may use its cookie.');
}

/** Null removes the cookies. */
function setCookies(c: Context<AppEnv>, secret: string | null): void {
  const options = {
    maxAge: secret === null ? 0 : LIFE_SECONDS,
    sameSite: 'Strict',
    // The page's origin tells of HTTPS even behind a proxy that ends it.
    secure: (c.req.header('Origin') ?? c.req.url).startsWith('https:'),
  } as const;
  setCookie(c, SECRET, secret ?? '', { ...options, path: '/v1/browser', httpOnly: true });
  setCookie(c, MARKER, '1', { ...options, path: '/' });
}

async function findByCookie(db: D1Database, secret: string): Promise<Player | null> {
  return findHolder(db, { hash: await sha256(secret), kind: 'cookie' }, undefined);
}

export const browserRoutes = router()
  .openapi(remember, async (c) => {
    checkOwnPage(c);
    const player = await requireUncachedPlayer(c);
    const db = await database(c.env);
    const sent = getCookie(c, SECRET);
    // A cookie that was revoked, or is another device's, is replaced.
    const holder = sent ? await findByCookie(db, sent).catch(() => null) : null;
    const kept = holder?.deviceId === player.deviceId && sent;
    setCookies(c, kept || (await addSecret(db, player, 'cookie')));
    return c.body(null, 204);
  })
  .openapi(restore, async (c) => {
    checkOwnPage(c);
    const db = await database(c.env);
    const sent = getCookie(c, SECRET);
    const holder = sent
      ? await findByCookie(db, sent).catch((error: unknown) => {
          if (error instanceof Problem) setCookies(c, null);
          throw error;
        })
      : null;
    setCookies(c, holder && sent ? sent : null);
    if (!holder) return c.body(null, 204);
    return c.json({ token: await addSecret(db, holder, 'token') }, 201);
  });
