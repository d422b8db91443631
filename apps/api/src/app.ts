import { createRoute, z } from '@hono/zod-openapi';
import { cors } from 'hono/cors';
import { receiveInteractions } from './discord/interactions.ts';
import { discordRoutes } from './discord/routes.ts';
import { limitBody } from './http/body.ts';
import { answerFailure } from './http/failure.ts';
import { defaultHeaders } from './http/headers.ts';
import { complaint } from './http/invalid.ts';
import { limitRequests } from './http/rate-limit.ts';
import { asset, fallback } from './http/site.ts';
import { adviceRoutes } from './routes/advice.ts';
import { catalogueRoutes } from './routes/catalogue.ts';
import { challengeRoutes } from './routes/challenges.ts';
import { dailyRoutes } from './routes/daily.ts';
import { gameRoutes } from './routes/games.ts';
import { matchRoutes } from './routes/matches.ts';
import { playerRoutes } from './routes/players.ts';
import { positionRoutes } from './routes/positions.ts';
import { roundRoutes } from './routes/rounds.ts';
import { puzzleRoutes } from './routes/puzzles.ts';
import { json, router } from './routes/route.ts';

z.config({ customError: complaint });

const DOCUMENT = {
  openapi: '3.1.0',
  info: {
    title: 'Longrun API',
    version: '1',
    description:
      'Play Tri Peaks and Golf solitaire, solve any deal, and compete on the daily. There is no ' +
      'sign-up. Errors are RFC 9457 problem documents with a stable code.',
    license: { name: 'MIT', identifier: 'MIT' },
  },
};

const health = createRoute({
  method: 'get',
  path: '/health',
  operationId: 'getHealth',
  tags: ['Server'],
  summary: 'Check that the server is up',
  responses: {
    200: json('It is.', z.object({ status: z.literal('ok').describe('Always “ok”.') })),
  },
});

const base = router();

// Any origin may call with a token. Credentials are not allowed, so no other site can use a cookie.
base.use(
  defaultHeaders,
  cors({
    allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposeHeaders: ['Allow', 'Location', 'RateLimit', 'RateLimit-Policy', 'Retry-After'],
    maxAge: 86_400,
  }),
);
base.use('/v1/*', limitRequests, limitBody);
base.use('/discord/*', limitBody);
base.onError(answerFailure);
base.notFound((c) => fallback(c, base));

base.openAPIRegistry.registerComponent('securitySchemes', 'token', {
  type: 'http',
  scheme: 'bearer',
  description: 'A player’s token, or the token that came with an anonymous game.',
});

let document: object | undefined;
base.get('/openapi.json', (c) => {
  document ??= base.getOpenAPI31Document(DOCUMENT);
  const servers = [{ url: new URL(c.req.url).origin }];
  return c.json({ ...document, servers }, 200, { 'Cache-Control': 'public, max-age=300' });
});
base.post('/discord/interactions', receiveInteractions(base));
// eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Hono types a chain of routes as its base class.
base.route('/v1/discord', discordRoutes);
base.get('/docs', (c) => asset(c, '/docs/'));

export const app = base
  .route('/', gameRoutes)
  .route('/', matchRoutes)
  .route('/', adviceRoutes)
  .route('/', positionRoutes)
  .route('/', catalogueRoutes)
  .route('/', playerRoutes)
  .route('/', dailyRoutes)
  .route('/', roundRoutes)
  .route('/', puzzleRoutes)
  .route('/', challengeRoutes)
  .openapi(health, (c) => c.json({ status: 'ok' as const }, 200));
