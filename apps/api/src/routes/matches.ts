// Making, reading, watching and playing a match.
import { createRoute } from '@hono/zod-openapi';
import { randomDeal } from '@longrun/engine';
import { readBody } from '../http/body.ts';
import { identifyPlayer, requirePlayer } from '../http/caller.ts';
import { checkRate } from '../http/rate-limit.ts';
import { findReferee } from '../match/address.ts';
import { identifyCaller } from '../match/caller.ts';
import { startMatch } from '../match/start.ts';
import { findWinnableDeal } from '../match/winnable.ts';
import { Problem, unwrapOutcome } from '../problem.ts';
import { wantedMoves } from '../schemas/game.ts';
import { matchParams as params } from '../schemas/match.ts';
import * as schemas from '../schemas/match.ts';
import { CHANGES_MATCH } from './match-route.ts';
import { created, json, jsonBody, NEEDS_TOKEN, problems, router, TAKES_TOKEN } from './route.ts';
import { seatRoutes } from './seats.ts';

const create = createRoute({
  method: 'post',
  path: '/v1/matches',
  operationId: 'createMatch',
  tags: ['Matches'],
  summary: 'Make a race, a round, a table or a solo game',
  description:
    'You are seated, as the host. A race or a table waits until you start it. A race’s deal is ' +
    'winnable, and secret until the race is over. A round is a race over the nine holes of a ' +
    'course, for strokes.',
  security: NEEDS_TOKEN,
  middleware: readBody(),
  request: { body: jsonBody(schemas.wantedMatch, { kind: 'race', variant: 'tripeaks' }) },
  responses: { 201: created('The new match.', schemas.match), ...problems(400, 401, 413, 503) },
});

const read = createRoute({
  method: 'get',
  path: '/v1/matches/{id}',
  operationId: 'getMatch',
  tags: ['Matches'],
  summary: 'Read a match',
  description: 'Anyone with the id may watch. Every game of /v1/games is a match of the same id.',
  security: TAKES_TOKEN,
  request: { params },
  responses: { 200: json('The match.', schemas.match), ...problems(401, 403, 404, 503) },
});

const watch = createRoute({
  method: 'get',
  path: '/v1/matches/{id}/live',
  operationId: 'watchMatch',
  tags: ['Matches'],
  summary: 'Watch a match over a WebSocket',
  description:
    'It needs no token. On connecting and after each change it sends the Match that a watcher ' +
    'may see, as JSON, so after a dropped connection, connect again. It answers “ping” with ' +
    '“pong” and ignores all else. Close code 4404 means that the match was erased.',
  request: { params },
  responses: {
    101: json('The socket is open. Each message is a Match.', schemas.match),
    ...problems(400, 401, 404, 409, 503),
  },
});

const move = createRoute({
  ...CHANGES_MATCH,
  path: '/v1/matches/{id}/moves',
  operationId: 'makeMatchMoves',
  summary: 'Make moves in a match',
  description:
    'All are made, or none. After a dropped connection, send the same body again. In a round, ' +
    '“resign” ends one hole, and the answer to a hole’s last move shows the next.',
  middleware: readBody(),
  request: { params, body: jsonBody(wantedMoves, { version: 0, moves: ['draw'] }) },
  responses: { ...CHANGES_MATCH.responses, ...problems(422) },
});

const draw = createRoute({
  ...CHANGES_MATCH,
  path: '/v1/matches/{id}/draws',
  operationId: 'drawUntilACardFits',
  summary: 'Draw until a card fits',
  description:
    'Or until the stock is empty. While a card fits already, it draws one. Each draw is a move at ' +
    'its usual price, and a repeat of the request draws no more. A table does not offer it.',
  middleware: readBody(),
  request: { params, body: jsonBody(schemas.wantedDraws, { version: 0 }) },
  responses: { ...CHANGES_MATCH.responses, ...problems(422) },
});

const deal = createRoute({
  ...CHANGES_MATCH,
  path: '/v1/matches/{id}/deals',
  operationId: 'dealAgain',
  summary: 'Retry or deal anew',
  description:
    'For a solo game or a table. A game under way is resigned first, which at a table only the ' +
    'host may do.',
  middleware: readBody(),
  request: { params, body: jsonBody(schemas.wantedDeal, { version: 0, deal: 'new' }) },
});

export const matchRoutes = router()
  .openapi(create, async (c) => {
    const player = await requirePlayer(c);
    await checkRate(c, 'GAME_LIMIT');
    const wanted = c.req.valid('json');
    // Each of its holes gets a par.
    if (wanted.kind === 'round') await checkRate(c, 'SOLVER_LIMIT');
    const match = await startMatch(c.env, wanted, player);
    return c.json(match, 201, { Location: `/v1/matches/${match.id}` });
  })
  .openapi(read, async (c) => {
    const referee = findReferee(c.env, c.req.valid('param').id);
    const player = await identifyPlayer(c);
    return c.json(unwrapOutcome(await referee.read({ tokenHash: null, player })), 200);
  })
  .openapi(watch, async (c) => {
    const referee = findReferee(c.env, c.req.valid('param').id);
    unwrapOutcome(await referee.checkWatchable());
    if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket') {
      throw new Problem(
        'invalid-request',
        'This address is a WebSocket: open it with ws: or wss:.',
      );
    }
    // The typed client has no form for a socket.
    return (await referee.fetch(c.req.raw)) as never;
  })
  .openapi(move, async (c) => {
    const referee = findReferee(c.env, c.req.valid('param').id);
    const action = { type: 'move', ...c.req.valid('json') } as const;
    return c.json(unwrapOutcome(await referee.act(await identifyCaller(c), action)), 200);
  })
  .openapi(draw, async (c) => {
    const referee = findReferee(c.env, c.req.valid('param').id);
    const action = { type: 'draws', ...c.req.valid('json') } as const;
    return c.json(unwrapOutcome(await referee.act(await identifyCaller(c), action)), 200);
  })
  .openapi(deal, async (c) => {
    const referee = findReferee(c.env, c.req.valid('param').id);
    const caller = { tokenHash: null, player: await requirePlayer(c) };
    const { version, deal: wanted } = c.req.valid('json');
    await checkRate(c, 'GAME_LIMIT');
    const { variant, rules, source, difficulty } = unwrapOutcome(await referee.read(caller));
    const findDeal = (): number | Promise<number> =>
      source === 'random' ? randomDeal() : findWinnableDeal(c.env, { variant, rules }, difficulty);
    const next = wanted === 'retry' ? wanted : await findDeal();
    return c.json(
      unwrapOutcome(await referee.act(caller, { type: 'deal', version, deal: next })),
      200,
    );
  })
  .route('/', seatRoutes);
