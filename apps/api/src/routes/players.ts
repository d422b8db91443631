import { createRoute, z } from '@hono/zod-openapi';
import { database } from '../database.ts';
import { readBody, refuseFields } from '../http/body.ts';
import { requireUncachedPlayer } from '../http/caller.ts';
import { checkRate } from '../http/rate-limit.ts';
import { changePlayers } from '../player/caller-cache.ts';
import { createPlayer } from '../player/devices.ts';
import { defaultName, parseName } from '../player/name.ts';
import { renamePlayer } from '../player/players.ts';
import { readProfile } from '../player/profile.ts';
import { unwrapOutcome } from '../problem.ts';
import * as schemas from '../schemas/player.ts';
import { browserRoutes } from './browser.ts';
import { credentialRoutes } from './credentials.ts';
import { historyRoutes } from './history.ts';
import { linkRoutes } from './links.ts';
import { json, jsonBody, NEEDS_TOKEN, problems, router } from './route.ts';

const me = { path: '/v1/players/me' as const, tags: ['Players'], security: NEEDS_TOKEN };

const create = createRoute({
  method: 'post',
  path: '/v1/players',
  operationId: 'createPlayer',
  tags: ['Players'],
  summary: 'Make a player',
  description:
    'There is no sign-up: the token is the player’s first device. Without a name, one is chosen.',
  middleware: readBody(),
  request: { body: jsonBody(z.strictObject({ name: schemas.name.optional() }), { name: 'Ada' }) },
  responses: {
    201: json('The new player.', schemas.newPlayer, { name: 'Ada', token: 'player_5e0c…' }),
    ...problems(400, 413, 503),
  },
});

const read = createRoute({
  ...me,
  method: 'get',
  operationId: 'getPlayer',
  summary: 'Read your statistics and streak',
  responses: { 200: json('The player.', schemas.player), ...problems(400, 401, 503) },
});

const rename = createRoute({
  ...me,
  method: 'patch',
  operationId: 'renamePlayer',
  summary: 'Change your name',
  description: 'It changes on every leaderboard, past ones too.',
  middleware: readBody(),
  request: { body: jsonBody(z.strictObject({ name: schemas.name }), { name: 'Zoë' }) },
  responses: { 200: json('The player.', schemas.player), ...problems(400, 401, 413, 503) },
});

const erase = createRoute({
  ...me,
  method: 'delete',
  operationId: 'erasePlayer',
  summary: 'Erase everything',
  description:
    'The name, every credential, result and game, on all devices and in Discord. This cannot be undone.',
  middleware: refuseFields,
  responses: { 204: { description: 'Erased.' }, ...problems(400, 401, 413, 503) },
});

export const playerRoutes = router()
  .openapi(create, async (c) => {
    const name = parseName(c.req.valid('json').name ?? defaultName());
    await checkRate(c, 'PLAYER_LIMIT');
    const token = await createPlayer(await database(c.env), name, c.req.header('User-Agent'));
    return c.json({ name, token }, 201);
  })
  .openapi(read, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    return c.json(await readProfile(await database(c.env), id), 200);
  })
  .openapi(rename, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    const name = parseName(c.req.valid('json').name);
    const db = await database(c.env);
    await changePlayers([id], () => renamePlayer(db, id, name));
    return c.json(await readProfile(db, id), 200);
  })
  .openapi(erase, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    unwrapOutcome(
      await changePlayers([id], async () => await c.env.ERASERS.getByName(id).begin(id)),
    );
    return c.body(null, 204);
  })
  .route('/', linkRoutes)
  .route('/', credentialRoutes)
  .route('/', browserRoutes)
  .route('/', historyRoutes);
