import { createRoute, z } from '@hono/zod-openapi';
import { checkRate } from '../http/rate-limit.ts';
import { WATCHER } from '../match/access.ts';
import { giveHint, giveReview, type VersionedHint } from '../match/advice.ts';
import { identifyCaller } from '../match/caller.ts';
import { holeQuery, matchParams } from '../schemas/match.ts';
import { gameParams } from '../schemas/game.ts';
import * as schemas from '../schemas/solver.ts';
import { count, orNull, tableMove } from '../schemas/table.ts';
import { MATCH_REFUSALS } from './match-route.ts';
import { json, NEEDS_TOKEN, problems, router, TAKES_TOKEN } from './route.ts';

const hintFields = {
  version: count.describe('The version that the hint is for.'),
  move: orNull(tableMove),
  reason: z.string().describe('Why, as a sentence in English.'),
};

const hintSchema = z
  .object(hintFields)
  .openapi('Hint', { example: { version: 0, move: 'draw', reason: 'Draw: no card fits.' } });

const detailedHint = z
  .object({
    ...hintFields,
    detail: z
      .record(z.string(), z.unknown())
      .nullable()
      .describe('The reason as a code and its parameters.'),
  })
  .openapi('MatchHint') as unknown as z.ZodType<VersionedHint>;

const goal = z.enum(['win', 'score']).optional();
const aim = 'Whether to play for the win, or for the best result in the game’s own order.';

const getHint = createRoute({
  method: 'get',
  path: '/v1/games/{id}/hint',
  operationId: 'getHint',
  tags: ['Games'],
  summary: 'Get a fair hint',
  description:
    'Worked out from the view alone, so it cannot peek. A player’s game needs that player’s ' +
    'token, and then sets no record.',
  security: TAKES_TOKEN,
  request: {
    params: gameParams,
    query: z.object({ goal: goal.describe(`${aim} The default is the win.`) }),
  },
  responses: { 200: json('The advised move.', hintSchema), ...problems(400, 401, 403, 404, 503) },
});

const getReview = createRoute({
  method: 'get',
  path: '/v1/games/{id}/review',
  operationId: 'getReview',
  tags: ['Games'],
  summary: 'Review a finished game',
  description:
    'Judges each move twice: in `steps` with all cards known, and in `fair` on what could be seen.',
  request: { params: gameParams },
  responses: { 200: json('The review.', schemas.review), ...problems(403, 404, 409, 503) },
});

const getMatchHint = createRoute({
  ...getHint,
  path: '/v1/matches/{id}/hint',
  operationId: 'getMatchHint',
  tags: ['Matches'],
  description: 'For your solo game, or for your turn at a table. A race has none.',
  security: NEEDS_TOKEN,
  request: {
    params: matchParams,
    query: z.object({
      goal: goal.describe(`${aim} The default is the score wherever score alone decides.`),
    }),
  },
  responses: { 200: json('The advised move.', detailedHint), ...MATCH_REFUSALS },
});

const getMatchReview = createRoute({
  ...getReview,
  path: '/v1/matches/{id}/review',
  operationId: 'getMatchReview',
  tags: ['Matches'],
  description:
    'Of the match’s game once it is over. In a race, of your own game; in a round, of one of your holes.',
  security: TAKES_TOKEN,
  request: { params: matchParams, query: holeQuery },
  responses: { 200: json('The review.', schemas.review), ...MATCH_REFUSALS },
});

export const adviceRoutes = router()
  .openapi(getHint, async (c) => {
    await checkRate(c, 'HINT_LIMIT');
    const asked = { ...c.req.valid('param'), as: 'game', caller: await identifyCaller(c) } as const;
    const { version, move, reason } = await giveHint(
      c.env,
      asked,
      c.req.valid('query').goal ?? 'win',
    );
    return c.json({ version, move, reason }, 200);
  })
  .openapi(getReview, async (c) => {
    await checkRate(c, 'SOLVER_LIMIT');
    const asked = { ...c.req.valid('param'), as: 'game', caller: WATCHER } as const;
    // It never changes, but a shared cache would keep it after its player was erased.
    return c.json(await giveReview(c.env, asked), 200, {
      'Cache-Control': 'private, max-age=86400',
    });
  })
  .openapi(getMatchHint, async (c) => {
    await checkRate(c, 'HINT_LIMIT');
    const asked = {
      ...c.req.valid('param'),
      as: 'match',
      caller: await identifyCaller(c),
    } as const;
    return c.json(await giveHint(c.env, asked, c.req.valid('query').goal ?? 'coach'), 200);
  })
  .openapi(getMatchReview, async (c) => {
    await checkRate(c, 'SOLVER_LIMIT');
    const asked = {
      ...c.req.valid('param'),
      ...c.req.valid('query'),
      as: 'match',
      caller: await identifyCaller(c),
    } as const;
    return c.json(await giveReview(c.env, asked), 200);
  });
