// For the gateway bot, which asks for the news and reports what it has sent.
import { z } from '@hono/zod-openapi';
import { Hono } from 'hono';
import { validator } from 'hono/validator';
import { database } from '../../database.ts';
import type { AppEnv } from '../../env.ts';
import { logFailure } from '../../log.ts';
import { findReferee } from '../../match/address.ts';
import { checkWith, discordId, interactionToken, matchId } from '../input.ts';
import { claimDailyNews, releaseDaily } from './dailies.ts';
import { claimMatchNews, isAnyPostActive, settlePost } from './posts.ts';

const ofPost = validator('param', checkWith(z.object({ matchId, channelId: discordId })));
const ofDaily = validator(
  'param',
  checkWith(z.object({ serverId: discordId, date: z.iso.date() })),
);
const withOutcome = validator(
  'json',
  checkWith(
    z.object({
      messageId: discordId.optional(),
      ping: z
        .object({ messageId: discordId.nullable(), token: interactionToken.nullable() })
        .optional(),
      failure: z.enum(['later', 'gone']).optional(),
    }),
  ),
);

export const newsRoutes = new Hono<AppEnv>()
  .post('/', async (c) => {
    const db = await database(c.env);
    const active = await isAnyPostActive(db);
    const matches = await claimMatchNews(db, null, async (id, player) => {
      const outcome = await findReferee(c.env, id).read({ tokenHash: null, player });
      return 'value' in outcome ? outcome.value : null;
    });
    // What has been claimed must be handed out, whatever fails after it.
    const { dailies, more } = await claimDailyNews(db).catch((error: unknown) => {
      logFailure({ code: 'news-failed' }, error);
      return { dailies: [], more: false };
    });
    return c.json({ matches, dailies, active: active || more });
  })
  .put('/matches/:matchId/:channelId', ofPost, withOutcome, async (c) => {
    const { matchId, channelId } = c.req.valid('param');
    await settlePost(await database(c.env), matchId, channelId, c.req.valid('json'));
    return c.body(null, 204);
  })
  .delete('/dailies/:serverId/:date', ofDaily, async (c) => {
    const { serverId, date } = c.req.valid('param');
    await releaseDaily(await database(c.env), serverId, date);
    return c.body(null, 204);
  });
