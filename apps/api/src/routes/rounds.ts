// Courses, the weekly round and best rounds. A round itself is played as a match.
import { createRoute, z } from '@hono/zod-openapi';
import { COURSES } from '@longrun/match';
import { database } from '../database.ts';
import { refuseFields } from '../http/body.ts';
import { identifyPlayer, requirePlayer, requireServer } from '../http/caller.ts';
import { listBestRounds } from '../player/rounds.ts';
import { match } from '../schemas/match.ts';
import { course } from '../schemas/round.ts';
import * as schemas from '../schemas/weekly.ts';
import { findAttempt, findUnfinishedAttempt, startOrResumeAttempt } from '../weekly/attempt.ts';
import { readWeeklyLeaderboard } from '../weekly/leaderboard.ts';
import { findWeekly } from '../weekly/weeklies.ts';
import { created, json, NEEDS_TOKEN, problems, router, TAKES_TOKEN } from './route.ts';

const tags = ['Rounds'];
const PROBLEMS = problems(400, 401, 404, 503);

const list = createRoute({
  method: 'get',
  path: '/v1/courses',
  operationId: 'listCourses',
  tags,
  summary: 'List the courses',
  description: 'From gentle to hard, each with the rules of its nine holes.',
  responses: {
    200: json(
      'The courses.',
      z.object({
        courses: z.array(course).readonly().describe('In the order that clients list them.'),
      }),
    ),
    ...problems(),
  },
});

const read = createRoute({
  method: 'get',
  path: '/v1/weekly',
  operationId: 'getWeekly',
  tags,
  summary: 'Read a weekly round',
  description: 'Its course, when it closes and where you stand. Reading it begins nothing.',
  security: TAKES_TOKEN,
  request: { query: schemas.weekQuery },
  responses: { 200: json('The weekly round.', schemas.weekly), ...PROBLEMS },
});

const start = createRoute({
  method: 'post',
  path: '/v1/weekly/rounds',
  operationId: 'startWeekly',
  tags,
  summary: 'Start or resume this week’s round',
  description:
    'A player has one attempt a week, and moves it like any match. It is shown to nobody else ' +
    'until it closes, at 01:00 UTC on the next Monday. Cards still unplayed then count as strokes.',
  security: NEEDS_TOKEN,
  middleware: refuseFields,
  responses: {
    200: json('The round that you had already started.', match),
    201: created('The new round.', match),
    ...problems(400, 401, 413, 503),
  },
});

const rank = createRoute({
  method: 'get',
  path: '/v1/weekly/leaderboard',
  operationId: 'getWeeklyLeaderboard',
  tags,
  summary: 'Read a week’s leaderboard',
  description:
    'Fewest strokes first. Equal rounds share a place; their ranks go by the earlier finish.',
  security: TAKES_TOKEN,
  request: { query: schemas.weeklyPageQuery },
  responses: { 200: json('One page.', schemas.weeklyLeaderboard), ...PROBLEMS, ...problems(403) },
});

const readBest = createRoute({
  method: 'get',
  path: '/v1/players/me/rounds',
  operationId: 'getBestRounds',
  tags,
  summary: 'Read your best rounds',
  description: 'One for each course on which you have finished a round through this API.',
  security: NEEDS_TOKEN,
  responses: {
    200: json(
      'Your best rounds.',
      z.object({
        best: z.array(schemas.bestRound).describe('One for each course that you have finished.'),
      }),
    ),
    ...problems(400, 401, 503),
  },
});

export const roundRoutes = router()
  .openapi(list, (c) => c.json({ courses: COURSES }, 200))
  .openapi(read, async (c) => {
    const player = await identifyPlayer(c);
    const db = await database(c.env);
    const weekly = await findWeekly(db, c.req.valid('query').week);
    const [{ total, you: entry }, match, unfinished] = await Promise.all([
      readWeeklyLeaderboard(db, weekly, player?.id ?? null, { limit: 1 }),
      player && findAttempt(c.env, player, weekly.week),
      player && findUnfinishedAttempt(c.env, player, weekly.week),
    ]);
    const { rank = null, place = null } = entry ?? {};
    const you = player && { name: player.name, match, rank, place, unfinished };
    return c.json({ ...weekly, total, now: new Date(Date.now()).toISOString(), you }, 200);
  })
  .openapi(start, async (c) => {
    const { match, started } = await startOrResumeAttempt(c.env, await requirePlayer(c));
    c.header('Location', `/v1/matches/${match.id}`);
    return started ? c.json(match, 201) : c.json(match, 200);
  })
  .openapi(rank, async (c) => {
    const player = await identifyPlayer(c);
    const query = c.req.valid('query');
    const serverId = query.server === 'true' ? requireServer(player) : undefined;
    const db = await database(c.env);
    const weekly = await findWeekly(db, query.week);
    const page = await readWeeklyLeaderboard(db, weekly, player?.id ?? null, {
      ...query,
      serverId,
    });
    return c.json({ ...weekly, ...page }, 200);
  })
  .openapi(readBest, async (c) => {
    const { id } = await requirePlayer(c);
    return c.json({ best: await listBestRounds(await database(c.env), id) }, 200);
  });
