import { createRoute, z } from '@hono/zod-openapi';
import { database } from '../database.ts';
import { readBody, refuseFields } from '../http/body.ts';
import { requireUncachedPlayer } from '../http/caller.ts';
import { changePlayers } from '../player/caller-cache.ts';
import { listDevices, removeDevice } from '../player/devices.ts';
import { showDiscordName, unlinkDiscord } from '../player/discord-users.ts';
import { hasRecoveryKey } from '../player/link-keys.ts';
import { readProfile } from '../player/profile.ts';
import * as schemas from '../schemas/player.ts';
import { json, jsonBody, NEEDS_TOKEN, problems, router } from './route.ts';

const own = { tags: ['Players'], security: NEEDS_TOKEN };

const list = createRoute({
  ...own,
  method: 'get',
  path: '/v1/players/me/devices',
  operationId: 'listDevices',
  summary: 'List your devices',
  responses: { 200: json('Oldest first.', schemas.devices), ...problems(400, 401, 503) },
});

const remove = createRoute({
  ...own,
  method: 'delete',
  path: '/v1/players/me/devices/{id}',
  operationId: 'removeDevice',
  summary: 'Remove a device',
  description: 'Its tokens and its cookie stop working. Your last way in cannot be removed.',
  middleware: refuseFields,
  request: {
    params: z.object({
      id: z.string().openapi({
        description: 'From the list of devices.',
        example: '7b1d03f1-c9a5-42b0-a4d7-9c418e2f5a63',
      }),
    }),
  },
  responses: { 204: { description: 'Removed.' }, ...problems(400, 401, 404, 409, 413, 503) },
});

const chooseName = createRoute({
  ...own,
  method: 'patch',
  path: '/v1/players/me/discord',
  operationId: 'showDiscordName',
  summary: 'Choose whether your Discord name is your public name',
  middleware: readBody(),
  request: {
    body: jsonBody(
      z.strictObject({
        showName: z.boolean().describe('Whether to go by your Discord name everywhere.'),
      }),
      { showName: true },
    ),
  },
  responses: { 200: json('The player.', schemas.player), ...problems(400, 401, 404, 413, 503) },
});

const unlink = createRoute({
  ...own,
  method: 'delete',
  path: '/v1/players/me/discord',
  operationId: 'unlinkDiscord',
  summary: 'Unlink your Discord user',
  description: 'Every game stays with the player. Your last way in cannot be removed.',
  middleware: refuseFields,
  responses: { 204: { description: 'Unlinked.' }, ...problems(400, 401, 404, 409, 413, 503) },
});

export const credentialRoutes = router()
  .openapi(list, async (c) => {
    const player = await requireUncachedPlayer(c);
    const db = await database(c.env);
    const devices = await listDevices(db, player);
    return c.json({ devices, recoveryKey: await hasRecoveryKey(db, player.id) }, 200);
  })
  .openapi(remove, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    const db = await database(c.env);
    await changePlayers([id], () => removeDevice(db, id, c.req.valid('param').id));
    return c.body(null, 204);
  })
  .openapi(chooseName, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    const db = await database(c.env);
    await changePlayers([id], () => showDiscordName(db, id, c.req.valid('json').showName));
    return c.json(await readProfile(db, id), 200);
  })
  .openapi(unlink, async (c) => {
    const { id } = await requireUncachedPlayer(c);
    const db = await database(c.env);
    await changePlayers([id], () => unlinkDiscord(db, id));
    return c.body(null, 204);
  });
