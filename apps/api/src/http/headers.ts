import type { MiddlewareHandler } from 'hono';

/** The same as public/_headers gives to files, but with a policy for data: it may load nothing. */
const DEFAULTS = Object.entries({
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'Strict-Transport-Security': 'max-age=31536000',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
});

/** Unlike Hono's `secureHeaders`, this leaves what a route or a page has set for itself. */
export const defaultHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  // A WebSocket's handshake has no content to protect, and its headers cannot be changed.
  if (c.res.status === 101) return;
  for (const [name, value] of DEFAULTS) {
    if (!c.res.headers.has(name)) c.res.headers.set(name, value);
  }
};
