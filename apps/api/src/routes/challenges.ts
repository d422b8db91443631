import { createRoute } from '@hono/zod-openapi';
import { dailyChallengeNumbers, dailyDate } from '@longrun/solver';
import { showChallenges, type ShownChallenge } from '../challenge/challenges.ts';
import { refuseFields } from '../http/body.ts';
import { identifyPlayer } from '../http/caller.ts';
import { checkRate } from '../http/rate-limit.ts';
import { identifyCaller } from '../match/caller.ts';
import { startGame } from '../match/start.ts';
import * as schemas from '../schemas/challenge.ts';
import { dateQuery } from '../schemas/daily.ts';
import { newGame } from '../schemas/game.ts';
import { puzzleParams as params } from '../schemas/puzzle.ts';
import { askSolver } from '../solver/ask.ts';
import { json, problems, router, TAKES_TOKEN } from './route.ts';

const common = { tags: ['Challenges'], security: TAKES_TOKEN };

const readDaily = createRoute({
  ...common,
  method: 'get',
  path: '/v1/challenges/daily',
  operationId: 'getDailyChallenges',
  summary: 'Read a day’s three challenges',
  request: { query: dateQuery },
  responses: {
    200: json('The same for everyone.', schemas.dailyChallenges),
    ...problems(400, 401, 503),
  },
});

const read = createRoute({
  ...common,
  method: 'get',
  path: '/v1/challenges/{number}',
  operationId: 'getChallenge',
  summary: 'Read a challenge',
  description: 'A deal, a goal, and a line that meets it without a joker.',
  request: { params },
  responses: { 200: json('The challenge.', schemas.challenge), ...problems(400, 401, 503) },
});

const start = createRoute({
  ...common,
  method: 'post',
  path: '/v1/challenges/{number}/games',
  operationId: 'startChallenge',
  summary: 'Start a game on a challenge',
  description:
    'Move it like any other game; its “challenge” tells the progress. It counts in no statistics. ' +
    'Without a player’s token, it gets a token of its own.',
  middleware: refuseFields,
  request: { params },
  responses: { 201: json('The new game.', newGame), ...problems(400, 401, 413, 503) },
});

export const challengeRoutes = router()
  .openapi(readDaily, async (c) => {
    const { date = dailyDate(Date.now()) } = c.req.valid('query');
    const [numbers, player] = [dailyChallengeNumbers(date), await identifyPlayer(c)];
    await checkRate(c, 'SOLVER_LIMIT');
    return c.json({ date, challenges: await showChallenges(c.env, numbers, player) }, 200);
  })
  .openapi(read, async (c) => {
    const player = await identifyPlayer(c);
    await checkRate(c, 'SOLVER_LIMIT');
    const [shown] = await showChallenges(c.env, [Number(c.req.valid('param').number)], player);
    return c.json(shown as ShownChallenge, 200);
  })
  .openapi(start, async (c) => {
    await checkRate(c, 'GAME_LIMIT');
    const player = await identifyPlayer(c);
    const { tokenHash } = await identifyCaller(c);
    const wanted = Number(c.req.valid('param').number);
    const { number, goal, record } = await askSolver(c.env, 'challenge', wanted);
    const state = await startGame(c.env, record, { player, tokenHash }, { number, goal });
    return c.json(state, 201, { Location: `/v1/games/${state.id}` });
  });
