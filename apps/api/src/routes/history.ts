import { createRoute } from '@hono/zod-openapi';
import { database } from '../database.ts';
import { readBody } from '../http/body.ts';
import { requireUncachedPlayer } from '../http/caller.ts';
import { checkRate } from '../http/rate-limit.ts';
import { enterCasualGames } from '../player/casual-games.ts';
import { listGames } from '../player/game-list.ts';
import { readHistory } from '../player/history.ts';
import * as schemas from '../schemas/history.ts';
import { json, jsonBody, NEEDS_TOKEN, problems, router } from './route.ts';

const games = { path: '/v1/players/me/games' as const, tags: ['Players'], security: NEEDS_TOKEN };

const download = createRoute({
  ...games,
  method: 'get',
  operationId: 'listFinishedGames',
  summary: 'Read your finished games',
  description: 'In pages of at most 100 games and 64 kB. A game that changes is sent again.',
  request: { query: schemas.historyQuery },
  responses: { 200: json('One page.', schemas.historyPage), ...problems(400, 401, 503) },
});

const list = createRoute({
  method: 'get',
  path: '/v1/games',
  operationId: 'listGames',
  tags: ['Games'],
  summary: 'List your games',
  description: 'Newest first, finished or not, from every client. No secret deal is given away.',
  security: NEEDS_TOKEN,
  request: { query: schemas.gameListQuery },
  responses: { 200: json('One page.', schemas.gameList), ...problems(400, 401, 503) },
});

const EXAMPLE = {
  id: 'first',
  record: {
    version: 1,
    variant: 'golf',
    deal: 1,
    jokers: 0,
    undo: true,
    moves: ['draw', '7S', 'resign'],
  },
  finishedAt: 1_798_186_500_000,
  fresh: true,
  helped: false,
  shareOfPar: null,
  seconds: 12,
};

const upload = createRoute({
  ...games,
  method: 'post',
  operationId: 'uploadFinishedGames',
  summary: 'Back up casual games',
  description:
    'They count in your statistics, and on no leaderboard. A game is stored once under its id; ' +
    'sending it again can only fill in its share of par.',
  middleware: readBody(),
  request: { body: jsonBody(schemas.upload, { games: [EXAMPLE] }) },
  responses: {
    200: json('What was not stored.', schemas.receipt),
    ...problems(400, 401, 413, 503),
  },
});

export const historyRoutes = router()
  .openapi(list, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    return c.json(await listGames(await database(c.env), id, c.req.valid('query')), 200);
  })
  .openapi(download, async (c) => {
    const player = await requireUncachedPlayer(c);
    return c.json(
      await readHistory(await database(c.env), player, c.req.valid('query').after),
      200,
    );
  })
  .openapi(upload, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    await checkRate(c, 'GAME_LIMIT');
    const refused = await enterCasualGames(await database(c.env), id, c.req.valid('json').games);
    return c.json({ refused }, 200);
  });
