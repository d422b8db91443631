import { createRoute, z } from '@hono/zod-openapi';
import { readBody } from '../http/body.ts';
import { identifyPlayer } from '../http/caller.ts';
import { checkRate } from '../http/rate-limit.ts';
import { findReferee, unknownGame } from '../match/address.ts';
import { identifyCaller } from '../match/caller.ts';
import { startGame } from '../match/start.ts';
import { unwrapOutcome } from '../problem.ts';
import * as schemas from '../schemas/game.ts';
import { conflict } from '../schemas/problem.ts';
import { difficulty, setup } from '../schemas/setup.ts';
import { created, json, jsonBody, NEEDS_TOKEN, problems, router, TAKES_TOKEN } from './route.ts';

const wantedGame = z
  .strictObject({
    ...setup,
    winnable: z.boolean().optional().describe('Deal a game that can be won without a joker.'),
    difficulty: difficulty.optional(),
  })
  .refine(({ winnable, deal, board }) => !winnable || (deal ?? board) === undefined, {
    path: ['winnable'],
    error: 'chooses the deal, so it cannot go with a deal or a board',
  });

const create = createRoute({
  method: 'post',
  path: '/v1/games',
  operationId: 'createGame',
  tags: ['Games'],
  summary: 'Start a game',
  description:
    'With neither a deal nor a board, the deal is random. With a player’s token the game is that ' +
    'player’s and counts in their statistics. Without one, it gets a token of its own.',
  security: TAKES_TOKEN,
  middleware: readBody(),
  request: { body: jsonBody(wantedGame, { variant: 'golf', deal: 1 }) },
  responses: { 201: created('The new game.', schemas.newGame), ...problems(400, 401, 413, 503) },
});

const watch = createRoute({
  method: 'get',
  path: '/v1/games/{id}',
  operationId: 'getGame',
  tags: ['Games'],
  summary: 'Read a game',
  description: 'Anyone with the id may watch, but an open daily is shown only to its player.',
  security: TAKES_TOKEN,
  request: { params: schemas.gameParams },
  responses: { 200: json('The game.', schemas.game), ...problems(401, 403, 404, 503) },
});

const move = createRoute({
  method: 'post',
  path: '/v1/games/{id}/moves',
  operationId: 'makeMoves',
  tags: ['Games'],
  summary: 'Make moves',
  description:
    'All of the moves are made, or none. An exact repeat of the last accepted request gets its ' +
    'answer again, so after a dropped connection, send the same body.',
  security: NEEDS_TOKEN,
  middleware: readBody(),
  request: {
    params: schemas.gameParams,
    body: jsonBody(schemas.wantedMoves, { version: 0, moves: ['draw'] }),
  },
  responses: {
    200: json('The game after the moves.', schemas.movedGame),
    409: {
      description: 'The version is stale, or the daily has closed. The present game comes along.',
      content: { 'application/problem+json': { schema: conflict } },
    },
    ...problems(400, 401, 403, 404, 413, 422, 503),
  },
});

export const gameRoutes = router()
  .openapi(create, async (c) => {
    await checkRate(c, 'GAME_LIMIT');
    const player = await identifyPlayer(c);
    const { tokenHash } = await identifyCaller(c);
    const state = await startGame(c.env, c.req.valid('json'), { player, tokenHash });
    return c.json(state, 201, { Location: `/v1/games/${state.id}` });
  })
  .openapi(watch, async (c) => {
    const referee = findReferee(c.env, c.req.valid('param').id, unknownGame);
    const { tokenHash, player } = await identifyCaller(c);
    return c.json(unwrapOutcome(await referee.watch(tokenHash, player)), 200);
  })
  .openapi(move, async (c) => {
    const { version, moves } = c.req.valid('json');
    const referee = findReferee(c.env, c.req.valid('param').id, unknownGame);
    const { tokenHash, player } = await identifyCaller(c);
    return c.json(unwrapOutcome(await referee.move(tokenHash, version, moves, player)), 200);
  });
