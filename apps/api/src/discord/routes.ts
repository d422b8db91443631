// What only the bot may call. These routes are between two parts of Longrun, so the OpenAPI
// document leaves them out.
import { z } from '@hono/zod-openapi';
import { Hono, type Context } from 'hono';
import { validator } from 'hono/validator';
import { database } from '../database.ts';
import type { AppEnv } from '../env.ts';
import { requireBot, requirePlayer, requireServer } from '../http/caller.ts';
import { findReferee } from '../match/address.ts';
import type { Player } from '../player/players.ts';
import { findBoardToken, keepBoardToken } from './board-tokens.ts';
import { findUnfinished, preparePlacing } from './boards.ts';
import { importRoutes } from './import/routes.ts';
import { checkWith, discordId, interactionToken, locale, matchId } from './input.ts';
import { chooseDailyChannel } from './news/dailies.ts';
import { choosePings, keepPost } from './news/posts.ts';
import { newsRoutes } from './news/routes.ts';
import { prepareShare, releaseShare } from './shares.ts';

const ofBoard = validator('param', checkWith(z.object({ matchId })));
const ofShare = validator('param', checkWith(z.object({ matchId, channelId: discordId })));
const ofChannel = validator('param', checkWith(z.object({ channelId: discordId })));
const withPlace = validator(
  'json',
  checkWith(z.object({ channelId: discordId, table: z.boolean() })),
);
const withToken = validator('json', checkWith(z.object({ token: interactionToken })));
const withPings = validator('json', checkWith(z.object({ on: z.boolean() })));
const withChannel = validator(
  'json',
  checkWith(z.object({ channelId: discordId.nullable(), locale })),
);
const withPost = validator(
  'json',
  checkWith(
    z.object({
      channelId: discordId,
      applicationId: discordId,
      messageId: discordId.nullable(),
      token: interactionToken.nullable(),
      site: z.url().max(200),
      locale,
    }),
  ),
);

async function identifyUser(
  c: Context<AppEnv>,
): Promise<{ db: D1Database; player: Player; userId: string }> {
  const player = await requirePlayer(c);
  if (!player.discord) throw new Error('A call of the bot’s has no Discord user.');
  return { db: await database(c.env), player, userId: player.discord.userId };
}

export const discordRoutes = new Hono<AppEnv>()
  .use(async (c, next) => {
    await requireBot(c);
    await next();
  })
  .put('/boards/:matchId', ofBoard, withPlace, async (c) => {
    const { db, userId } = await identifyUser(c);
    const { channelId, table } = c.req.valid('json');
    const placing = {
      ...c.req.valid('param'),
      userId: table ? null : userId,
      channelId,
      at: Date.now(),
    };
    await preparePlacing(db, placing, 'REPLACE').run();
    return c.body(null, 204);
  })
  .get('/channels/:channelId/unfinished', ofChannel, async (c) => {
    const { player, userId } = await identifyUser(c);
    return c.json({
      id: await findUnfinished(c.env, player, userId, c.req.valid('param').channelId),
    });
  })
  .put('/boards/:matchId/shares/:channelId', ofShare, async (c) => {
    const { db, userId } = await identifyUser(c);
    const { meta } = await prepareShare(db, { userId, ...c.req.valid('param') }).run();
    return c.json({ first: meta.changes > 0 });
  })
  .delete('/boards/:matchId/shares/:channelId', ofShare, async (c) => {
    const { db, userId } = await identifyUser(c);
    await releaseShare(db, { userId, ...c.req.valid('param') });
    return c.body(null, 204);
  })
  .put('/boards/:matchId/token', ofBoard, withToken, async (c) => {
    const { db, userId } = await identifyUser(c);
    await keepBoardToken(db, userId, c.req.valid('param').matchId, c.req.valid('json').token);
    return c.body(null, 204);
  })
  .get('/boards/:matchId/token', ofBoard, async (c) => {
    const { db, userId } = await identifyUser(c);
    return c.json({ token: await findBoardToken(db, userId, c.req.valid('param').matchId) });
  })
  .put('/boards/:matchId/post', ofBoard, withPost, async (c) => {
    const { db, player } = await identifyUser(c);
    const { matchId } = c.req.valid('param');
    await keepPost(db, matchId, player.discord?.serverId ?? null, c.req.valid('json'));
    await findReferee(c.env, matchId).followInDiscord();
    return c.body(null, 204);
  })
  .put('/pings', withPings, async (c) => {
    const { db, userId } = await identifyUser(c);
    await choosePings(db, userId, c.req.valid('json').on);
    return c.body(null, 204);
  })
  .put('/daily-channel', withChannel, async (c) => {
    const { db, player } = await identifyUser(c);
    await chooseDailyChannel(db, requireServer(player), c.req.valid('json'));
    return c.body(null, 204);
  })
  .route('/news', newsRoutes)
  .route('/imports', importRoutes);
