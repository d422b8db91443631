// Who sits in a table or a race, and when it starts.
import { createRoute, z } from '@hono/zod-openapi';
import { randomDeal, toRecord } from '@longrun/engine';
import type { Action } from '@longrun/match';
import { say } from '@longrun/words/match';
import type { Context } from 'hono';
import type { AppEnv } from '../env.ts';
import { readBody, refuseFields } from '../http/body.ts';
import { requirePlayer } from '../http/caller.ts';
import { checkRate } from '../http/rate-limit.ts';
import { newMatchCode, findReferee, unknownMatch } from '../match/address.ts';
import type { ChangedMatch } from '../match/referee.ts';
import { dealGame } from '../match/start.ts';
import { unwrapOutcome } from '../problem.ts';
import { match, matchParams as params, strength, wantedStart } from '../schemas/match.ts';
import { CHANGES_MATCH, MATCH_REFUSALS } from './match-route.ts';
import { json, jsonBody, router } from './route.ts';

const join = createRoute({
  ...CHANGES_MATCH,
  path: '/v1/matches/{id}/join',
  operationId: 'joinMatch',
  summary: 'Take a seat',
  description:
    'At a table, at any time; in a live race, until it starts; in one at leisure, until it is ' +
    'over. Joining again only brings your name up to date.',
  middleware: refuseFields,
});

const leave = createRoute({
  ...CHANGES_MATCH,
  path: '/v1/matches/{id}/leave',
  operationId: 'leaveMatch',
  summary: 'Give up your seat',
  description: 'In a race under way, this resigns your game. A host who leaves hands over.',
  middleware: refuseFields,
});

const start = createRoute({
  ...CHANGES_MATCH,
  path: '/v1/matches/{id}/start',
  operationId: 'startMatch',
  summary: 'Start a match',
  description: 'For the host. A live race needs two seats. Starting again changes nothing.',
  middleware: readBody(),
  request: { params, body: jsonBody(wantedStart, { countdown: 3 }) },
});

const skip = createRoute({
  ...CHANGES_MATCH,
  path: '/v1/matches/{id}/skip',
  operationId: 'skipTurn',
  summary: 'Skip an idle player',
  description:
    'Anyone at a table may, once the player in turn has been idle for two minutes. Before the ' +
    'start of any match, after two minutes without a change, it makes you the host.',
  middleware: refuseFields,
});

const seatCoach = createRoute({
  ...CHANGES_MATCH,
  path: '/v1/matches/{id}/coaches',
  operationId: 'seatCoach',
  summary: 'Give the coach a seat',
  description: 'For the host of a race, before the start. The coach knows only its own view.',
  middleware: readBody(),
  request: { params, body: jsonBody(z.strictObject({ strength }), { strength: 'steady' }) },
});

const remove = createRoute({
  ...CHANGES_MATCH,
  method: 'delete',
  path: '/v1/matches/{id}/seats/{seat}',
  operationId: 'removeSeat',
  summary: 'Remove a player',
  description: 'For the host, before the start. That player cannot join again.',
  middleware: refuseFields,
  request: {
    params: params.extend({
      seat: z.coerce
        .number<string>()
        .int()
        .openapi({ type: 'integer', description: 'The seat’s number.', example: 2 }),
    }),
  },
});

const rematch = createRoute({
  ...CHANGES_MATCH,
  path: '/v1/matches/{id}/rematch',
  operationId: 'rematch',
  summary: 'Ask for a rematch',
  description:
    'A new race with the same seats and their wins so far. Whoever asks first is its host, and ' +
    'everyone who asks is given the same race.',
  middleware: refuseFields,
  responses: { 200: json('The new race.', match), ...MATCH_REFUSALS },
});

async function act(c: Context<AppEnv>, id: string, action: Action): Promise<ChangedMatch> {
  const caller = { tokenHash: null, player: await requirePlayer(c) };
  return unwrapOutcome(await findReferee(c.env, id).act(caller, action));
}

export const seatRoutes = router()
  .openapi(join, async (c) => c.json(await act(c, c.req.param('id'), { type: 'join' }), 200))
  .openapi(leave, async (c) => c.json(await act(c, c.req.param('id'), { type: 'leave' }), 200))
  .openapi(skip, async (c) => c.json(await act(c, c.req.param('id'), { type: 'skip' }), 200))
  .openapi(start, async (c) => {
    const countdownMs = c.req.valid('json').countdown * 1000;
    return c.json(await act(c, c.req.param('id'), { type: 'start', countdownMs }), 200);
  })
  .openapi(seatCoach, async (c) => {
    const wanted = c.req.valid('json');
    const action = { type: 'seat-coach', ...wanted, name: say('coach-name', wanted) } as const;
    return c.json(await act(c, c.req.param('id'), action), 200);
  })
  .openapi(remove, async (c) => {
    const { id, seat } = c.req.valid('param');
    return c.json(await act(c, id, { type: 'remove', seat }), 200);
  })
  .openapi(rematch, async (c) => {
    const referee = findReferee(c.env, c.req.valid('param').id);
    const caller = { tokenHash: null, player: await requirePlayer(c) };
    await checkRate(c, 'GAME_LIMIT');
    const { variant, rules, options, round } = unwrapOutcome(await referee.read(caller));
    if (round) await checkRate(c, 'SOLVER_LIMIT');
    const cards = round
      ? { course: round.course, number: randomDeal() }
      : toRecord(await dealGame(c.env, { variant, rules, ...options, winnable: true }));
    const next = unwrapOutcome(await referee.rematch(caller, newMatchCode(), cards));
    if (!next) throw unknownMatch();
    return c.json(next, 200);
  });
