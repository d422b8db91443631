import { createRoute, z } from '@hono/zod-openapi';
import { ratePuzzles } from '@longrun/match';
import { dailyDate, dailyPuzzleNumber } from '@longrun/solver';
import { database } from '../database.ts';
import { readBody } from '../http/body.ts';
import { identifyPlayer, requireUncachedPlayer } from '../http/caller.ts';
import { checkRate } from '../http/rate-limit.ts';
import { enterAttempts, readAttemptPage, readAttempts } from '../puzzle/attempts.ts';
import { judgeTry, showPuzzle } from '../puzzle/tries.ts';
import { dateQuery } from '../schemas/daily.ts';
import { historyQuery } from '../schemas/history.ts';
import * as schemas from '../schemas/puzzle.ts';
import { typedMoves } from '../schemas/setup.ts';
import { json, jsonBody, NEEDS_TOKEN, problems, router, TAKES_TOKEN } from './route.ts';

const tags = ['Puzzles'];
const params = schemas.puzzleParams;
const log = { path: '/v1/players/me/puzzles' as const, tags, security: NEEDS_TOKEN };

const readDaily = createRoute({
  method: 'get',
  path: '/v1/puzzles/daily',
  operationId: 'getDailyPuzzle',
  tags,
  summary: 'Read the daily puzzle',
  request: { query: dateQuery },
  responses: { 200: json('The same for everyone.', schemas.dailyPuzzle), ...problems(400, 503) },
});

const read = createRoute({
  method: 'get',
  path: '/v1/puzzles/{number}',
  operationId: 'getPuzzle',
  tags,
  summary: 'Read a puzzle',
  description: 'Every card is shown. Exactly one first move wins, and it begins no longest run.',
  request: { params },
  responses: { 200: json('The puzzle.', schemas.puzzle), ...problems(400, 503) },
});

const judge = createRoute({
  method: 'post',
  path: '/v1/puzzles/{number}/tries',
  operationId: 'tryPuzzle',
  tags,
  summary: 'Try a puzzle',
  description:
    'Send all the moves so far; resign gives up. A player’s first try that ends counts for their rating.',
  security: TAKES_TOKEN,
  middleware: readBody(),
  request: { params, body: jsonBody(z.strictObject({ moves: typedMoves }), { moves: ['draw'] }) },
  responses: {
    200: json('How the try stands.', schemas.judgedTry),
    ...problems(400, 401, 413, 422, 503),
  },
});

const readRating = createRoute({
  ...log,
  method: 'get',
  path: '/v1/players/me/rating',
  operationId: 'getPuzzleRating',
  summary: 'Read your puzzle rating',
  responses: { 200: json('Where you stand.', schemas.standing), ...problems(400, 401, 503) },
});

const download = createRoute({
  ...log,
  method: 'get',
  operationId: 'listPuzzleAttempts',
  summary: 'Read your first tries at puzzles',
  request: { query: historyQuery },
  responses: { 200: json('One page.', schemas.attemptPage), ...problems(400, 401, 503) },
});

const EXAMPLE = { puzzle: 1, difficulty: 700, solved: true, at: 1_798_186_500_000, streak: 0 };

const upload = createRoute({
  ...log,
  method: 'post',
  operationId: 'uploadPuzzleAttempts',
  summary: 'Back up tries made on a device',
  description: 'They are taken on trust, as a rating is on no leaderboard. The earliest one stays.',
  middleware: readBody(),
  request: { body: jsonBody(schemas.attemptUpload, { attempts: [EXAMPLE] }) },
  responses: {
    200: json('They are stored.', z.object({})),
    ...problems(400, 401, 413, 503),
  },
});

export const puzzleRoutes = router()
  .openapi(readDaily, async (c) => {
    const { date = dailyDate(Date.now()) } = c.req.valid('query');
    const number = dailyPuzzleNumber(date);
    await checkRate(c, 'SOLVER_LIMIT');
    return c.json({ date, ...(await showPuzzle(c.env, number)) }, 200);
  })
  .openapi(read, async (c) => {
    await checkRate(c, 'SOLVER_LIMIT');
    return c.json(await showPuzzle(c.env, Number(c.req.valid('param').number)), 200);
  })
  .openapi(judge, async (c) => {
    const player = await identifyPlayer(c);
    // A try is a request for each move, and each costs about as much as a hint.
    await checkRate(c, 'HINT_LIMIT');
    const number = Number(c.req.valid('param').number);
    return c.json(await judgeTry(c.env, player, number, c.req.valid('json').moves), 200);
  })
  .openapi(readRating, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    return c.json(ratePuzzles(await readAttempts(await database(c.env), id)), 200);
  })
  .openapi(download, async (c) => {
    const player = await requireUncachedPlayer(c);
    const db = await database(c.env);
    return c.json(await readAttemptPage(db, player, c.req.valid('query').after), 200);
  })
  .openapi(upload, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    await checkRate(c, 'GAME_LIMIT');
    await enterAttempts(await database(c.env), id, c.req.valid('json').attempts);
    return c.json({}, 200);
  });
