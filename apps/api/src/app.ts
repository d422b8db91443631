import { createRoute, z } from '@hono/zod-openapi';
import { cors } from 'hono/cors';
import { receiveInteractions } from './discord/interactions.ts';
import { discordRoutes } from './discord/routes.ts';
import { limitBody } from './http/body.ts';
import { answerFailure } from './http/failure.ts';
import { defaultHeaders } from './http/headers.ts';
import { describeIssue } from './http/invalid.ts';
import { limitRequests } from './http/rate-limit.ts';
import { answerUnrouted, serveAsset, serveOpenApi } from './http/site.ts';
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

z.config({ customError: describeIssue });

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
base.notFound((c) => answerUnrouted(c, base));

base.get('/openapi.json', serveOpenApi);
base.post('/discord/interactions', receiveInteractions(base));
// eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Hono types a chain of routes as its base class.
base.route('/v1/discord', discordRoutes);
base.get('/docs', (c) => serveAsset(c, '/docs/'));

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
