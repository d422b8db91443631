import { createRoute, z, type RouteHandler } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { database } from '../database.ts';
import type { AppEnv } from '../env.ts';
import { readBody, refuseFields } from '../http/body.ts';
import { requireUncachedPlayer } from '../http/caller.ts';
import { checkRate } from '../http/rate-limit.ts';
import { createLinkCode, createRecoveryKey, findLinkKey, hashKey } from '../player/link-keys.ts';
import { readProfile } from '../player/profile.ts';
import { redeemKey } from '../player/redeem.ts';
import * as schemas from '../schemas/player.ts';
import { json, jsonBody, NEEDS_TOKEN, problems, router, TAKES_TOKEN } from './route.ts';

const tags = ['Players'];
const params = z.object({ code: schemas.typedKey });

const making = { method: 'post' as const, tags, security: NEEDS_TOKEN, middleware: refuseFields };

const makeCode = createRoute({
  ...making,
  path: '/v1/players/me/links',
  operationId: 'createLinkCode',
  summary: 'Make a code for another device',
  description: 'It is good for one use and ten minutes.',
  responses: {
    201: json('The code.', schemas.linkCode, {
      code: 'K7QM-3XPD',
      expiresAt: '2026-12-25T08:25:00.000Z',
    }),
    ...problems(400, 401, 413, 503),
  },
});

const makeKey = createRoute({
  ...making,
  path: '/v1/players/me/recovery-key',
  operationId: 'createRecoveryKey',
  summary: 'Make a recovery key',
  description: 'It is good until the next one is made, and is shown only this once.',
  responses: {
    201: json(
      'The key.',
      z.object({
        key: z.string().describe('Shown only this once. Whoever has it can play as you.'),
      }),
      { key: '8DQ2-M4TX-0HWC-7RJB-5NFA' },
    ),
    ...problems(400, 401, 413, 503),
  },
});

const look = createRoute({
  method: 'get',
  path: '/v1/links/{code}',
  operationId: 'getLink',
  tags,
  summary: 'See whose code this is, without using it',
  request: { params },
  responses: {
    200: json('The player’s name.', z.object({ name: schemas.name }), { name: 'Ada' }),
    ...problems(400, 404, 503),
  },
});

const redeeming = {
  method: 'post' as const,
  tags,
  description:
    'With a token, your player is merged into that one, and every token of both goes on working.',
  security: TAKES_TOKEN,
  responses: {
    200: json('For the bot, which gets no token: the player.', schemas.player),
    201: json('A new token of the player.', schemas.credential, { token: 'player_5e0c…' }),
    ...problems(400, 401, 404, 409, 413, 503),
  },
};

const useCode = createRoute({
  ...redeeming,
  path: '/v1/links/{code}',
  operationId: 'redeemLinkCode',
  summary: 'Become the player of a code',
  middleware: refuseFields,
  request: { params },
});

const useKey = createRoute({
  ...redeeming,
  path: '/v1/recoveries',
  operationId: 'redeemRecoveryKey',
  summary: 'Become the player of a recovery key',
  middleware: readBody(),
  request: {
    body: jsonBody(z.strictObject({ key: schemas.typedKey }), { key: '8DQ2-M4TX-0HWC-7RJB-5NFA' }),
  },
});

async function redeem(
  c: Context<AppEnv>,
  typed: string,
): Promise<Awaited<ReturnType<RouteHandler<typeof useCode, AppEnv>>>> {
  await checkRate(c, 'GUESS_LIMIT');
  const caller = c.req.header('Authorization') ? await requireUncachedPlayer(c) : null;
  const db = await database(c.env);
  const { token, playerId } = await redeemKey(
    db,
    await hashKey(typed),
    caller,
    c.req.header('User-Agent'),
  );
  return token === null ? c.json(await readProfile(db, playerId), 200) : c.json({ token }, 201);
}

export const linkRoutes = router()
  .openapi(makeCode, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    return c.json(await createLinkCode(await database(c.env), id), 201);
  })
  .openapi(makeKey, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    return c.json({ key: await createRecoveryKey(await database(c.env), id) }, 201);
  })
  .openapi(look, async (c) => {
    await checkRate(c, 'GUESS_LIMIT');
    const hash = await hashKey(c.req.valid('param').code);
    const { name } = await findLinkKey(await database(c.env), hash);
    return c.json({ name }, 200);
  })
  .openapi(useCode, (c) => redeem(c, c.req.valid('param').code))
  .openapi(useKey, (c) => redeem(c, c.req.valid('json').key));
