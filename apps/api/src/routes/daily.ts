import { createRoute } from '@hono/zod-openapi';
import { dailyClosesAt, dailyOptions } from '@longrun/solver';
import { findDaily, parseDailyKey } from '../daily/dailies.ts';
import { leaderboard } from '../daily/leaderboard.ts';
import { readParticipation, startOrResume } from '../daily/participation.ts';
import { readTotals } from '../daily/totals.ts';
import { database } from '../database.ts';
import { refuseFields } from '../http/body.ts';
import { identifyPlayer, requirePlayer, requireServer } from '../http/caller.ts';
import { checkRate } from '../http/rate-limit.ts';
import { identifyCaller } from '../match/caller.ts';
import { dailyTotals, totalsQuery } from '../schemas/daily-totals.ts';
import { dailyParams as params, dateQuery, pageQuery } from '../schemas/daily.ts';
import * as schemas from '../schemas/daily.ts';
import { game } from '../schemas/game.ts';
import { created, json, NEEDS_TOKEN, problems, router, TAKES_TOKEN } from './route.ts';

const PROBLEMS = problems(400, 401, 404, 503);

const read = createRoute({
  method: 'get',
  path: '/v1/daily/{variant}',
  operationId: 'getDaily',
  tags: ['Daily'],
  summary: 'Read a daily',
  description:
    'When it closes and where you stand. Once it has closed, its deal and par too, so that it can be played unranked.',
  security: TAKES_TOKEN,
  request: { params, query: dateQuery },
  responses: { 200: json('The daily.', schemas.daily), ...PROBLEMS },
});

const start = createRoute({
  method: 'post',
  path: '/v1/daily/{variant}/games',
  operationId: 'startDaily',
  tags: ['Daily'],
  summary: 'Start or resume today’s daily',
  description:
    'A player has one ranked game a day of each daily, and moves it like any other. It is ' +
    'resigned if still unfinished at 01:00 UTC on the next day.',
  security: NEEDS_TOKEN,
  middleware: refuseFields,
  request: { params },
  responses: {
    200: json('The game that you had already started.', game),
    201: created('The new game.', game),
    ...problems(400, 401, 404, 413, 503),
  },
});

const rank = createRoute({
  method: 'get',
  path: '/v1/daily/{variant}/leaderboard',
  operationId: 'getLeaderboard',
  tags: ['Daily'],
  summary: 'Read a leaderboard',
  description:
    'Best first. In Tri Peaks any win outranks any loss. Equal results share a place; their ranks go by the earlier finish.',
  security: TAKES_TOKEN,
  request: { params, query: pageQuery },
  responses: { 200: json('One page.', schemas.leaderboard), ...PROBLEMS, ...problems(403) },
});

const addUp = createRoute({
  method: 'get',
  path: '/v1/daily/{variant}/totals',
  operationId: 'getDailyTotals',
  tags: ['Daily'],
  summary: 'Read the leaderboard of a week or month of dailies',
  description:
    'A day earns the percentage of its players that one matched or beat, oneself included, and a player’s best days are added up. It goes by places alone, so an open daily counts as it stands. The weekly round has a leaderboard of its own.',
  security: TAKES_TOKEN,
  request: { params, query: totalsQuery },
  responses: { 200: json('One page.', dailyTotals), ...PROBLEMS, ...problems(403) },
});

export const dailyRoutes = router()
  .openapi(read, async (c) => {
    const player = await identifyPlayer(c);
    const daily = await findDaily(
      c.env,
      c.req.valid('param').variant,
      c.req.valid('query').date,
      () => checkRate(c, 'SOLVER_LIMIT'),
    );
    const { variant, date, deal, par } = daily;
    const board = await leaderboard(await database(c.env), daily, player?.id ?? null, { limit: 1 });
    const { tokenHash } = await identifyCaller(c);
    const ownRank = board.you?.rank ?? null;
    const you = player && (await readParticipation(c.env, { player, tokenHash }, daily, ownRank));
    const now = Date.now();
    const closed = now >= dailyClosesAt(date);
    const answer = {
      variant,
      date,
      closed,
      total: board.total,
      now: new Date(now).toISOString(),
      closesAt: new Date(dailyClosesAt(date)).toISOString(),
      options: dailyOptions(variant),
      ...(closed && { deal, par }),
      you: you && { ...you, place: board.you?.place ?? null },
    };
    return c.json(answer, 200);
  })
  .openapi(start, async (c) => {
    const player = await requirePlayer(c);
    const daily = await findDaily(c.env, c.req.valid('param').variant);
    const { tokenHash } = await identifyCaller(c);
    const { state, started } = await startOrResume(c.env, { player, tokenHash }, daily);
    c.header('Location', `/v1/games/${state.id}`);
    return started ? c.json(state, 201) : c.json(state, 200);
  })
  .openapi(rank, async (c) => {
    const player = await identifyPlayer(c);
    const query = c.req.valid('query');
    const { variant, date } = parseDailyKey(c.env, c.req.valid('param').variant, query.date);
    const serverId = query.server === 'true' ? requireServer(player) : undefined;
    const db = await database(c.env);
    const page = await leaderboard(db, { variant, date }, player?.id ?? null, {
      ...query,
      serverId,
    });
    return c.json({ variant, date, closed: Date.now() >= dailyClosesAt(date), ...page }, 200);
  })
  .openapi(addUp, async (c) => {
    const player = await identifyPlayer(c);
    const { period, date, server, ...page } = c.req.valid('query');
    const key = { ...parseDailyKey(c.env, c.req.valid('param').variant, date), period };
    const serverId = server === 'true' ? requireServer(player) : undefined;
    await checkRate(c, 'TOTALS_LIMIT');
    const db = await database(c.env);
    return c.json(await readTotals(db, key, player?.id ?? null, { ...page, serverId }), 200);
  });
