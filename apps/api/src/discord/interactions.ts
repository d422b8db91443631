import type { Context, Handler } from 'hono';
import type { AppEnv, Env } from '../env.ts';
import { logFailure } from '../log.ts';
import { Problem } from '../problem.ts';
import { findBotToken } from './news/announce.ts';
import { isSignedByDiscord } from './signature.ts';

/** Discord's type number for a ping, and for the response to one. */
const PING = 1;

interface App {
  fetch(request: Request, env: Env, context: Context['executionCtx']): Response | Promise<Response>;
}

/** The response is a deferral. The work, which ends with an edit, goes on after it. */
async function answer(c: Context<AppEnv>, app: App, interaction: object): Promise<Response> {
  // Loaded here, so that no other route's start pays for the handlers and the sprites.
  const [{ answerInteraction, createRest, describeFault }, { createApiClient }] = await Promise.all(
    [import('@longrun/discord/rest'), import('./client.ts')],
  );
  // The secret exists only in these calls' own settings, so no request from outside can match it.
  const secret = crypto.randomUUID();
  const env = { ...c.env, BOT_SECRET: secret };
  const api = createApiClient({
    url: new URL(c.req.url).origin,
    secret,
    fetch: (request) => app.fetch(request, env, c.executionCtx),
  });
  return new Promise((resolve, reject) => {
    const work = answerInteraction(interaction as Parameters<typeof answerInteraction>[0], {
      api,
      rest: createRest({ apiUrl: c.env.DISCORD_API_URL }),
      site: new URL(c.req.url).origin,
      canPost: findBotToken(c.env) !== undefined,
      now: () => Date.now(),
      report: (error) => logFailure({ code: 'discord', route: c.req.path }, describeFault(error)),
      respondOverHttp: (response) => resolve(Response.json(response)),
    });
    const unknown = new Problem('invalid-request', 'Longrun has no such kind of interaction.');
    c.executionCtx.waitUntil(work.then(() => reject(unknown), reject));
  });
}

/** `POST /discord/interactions`. The handlers call `app` as the bot, without leaving the isolate. */
export function receiveInteractions(app: App): Handler<AppEnv> {
  return async (c) => {
    const publicKey = c.env.DISCORD_PUBLIC_KEY?.trim();
    if (!publicKey) {
      throw new Problem('not-found', 'Discord is off on this server: set DISCORD_PUBLIC_KEY.');
    }
    if (!(await isSignedByDiscord(publicKey, c.req.raw.headers, await c.req.arrayBuffer()))) {
      throw new Problem('bad-signature', 'The request has no recent signature from Discord.');
    }
    const interaction = await c.req.json<{ type: number }>();
    return interaction.type === PING ? c.json({ type: PING }) : answer(c, app, interaction);
  };
}
