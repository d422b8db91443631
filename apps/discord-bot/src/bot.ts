import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { createApiClient, createNewsClient } from '@longrun/api/discord-client';
import {
  answerInteraction,
  describeFault,
  inviteLink,
  registerCommand,
} from '@longrun/discord/rest';
import type { Rest } from '@longrun/discord/rest';
import { Events, GatewayDispatchEvents, type APIInteraction, type Client } from 'discord.js';
import { createClient, explainClose, explainLoginFailure } from './discord/client.ts';
import { importOldDatabase } from './import/import.ts';
import { watchNews, type NewsIntervals, type NewsWatch } from './news.ts';
import { connectToServer, type ServerConnection } from './server.ts';
import type { Settings } from './settings.ts';

const REGISTER_AGAIN_MS = 60_000;
const SHUTDOWN_GRACE_MS = 5000;

export interface BotOptions {
  readonly now: () => number;
  readonly log: (line: string) => void;
  readonly warn: (line: string) => void;
  /** Asks the bot to shut down. */
  readonly signal: AbortSignal;
  readonly newsIntervals?: NewsIntervals;
  readonly deferAfterMs?: number;
  /** Is kept filled with the answers that are under way. */
  readonly pending?: Set<Promise<void>>;
}

async function logIn(client: Client, token: string): Promise<Client<true>> {
  const ready = once(client, Events.ClientReady);
  await Promise.all([ready, client.login(token)]).catch((error: unknown) => {
    throw explainLoginFailure(error);
  });
  return client as Client<true>;
}

async function serveGateway(
  settings: Settings,
  server: ServerConnection,
  { now, log, warn, signal, newsIntervals, deferAfterMs, pending = new Set() }: BotOptions,
): Promise<void> {
  let running = true;
  const report = (error: unknown): void => {
    if (running) warn(describeFault(error));
  };
  const client = createClient(settings.apiUrl);
  const rest: Rest = client.rest;
  const services = {
    api: createApiClient(server),
    rest,
    now,
    report,
    site: settings.site,
    canPost: true,
    deferAfterMs,
  };
  let news: NewsWatch | undefined;
  client.on(Events.Error, report);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) => {
    const work = answerInteraction(interaction, services).finally(() => pending.delete(work));
    pending.add(work);
    void work.then(() => news?.wake());
  });
  const ended = new Promise<void>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve());
    client.on(Events.ShardDisconnect, ({ code }) => reject(explainClose(code)));
  });

  async function register(applicationId: string): Promise<void> {
    if (!running) return;
    await registerCommand(rest, applicationId).catch((error: unknown) => {
      report(error);
      void setTimeout(REGISTER_AGAIN_MS, applicationId, { ref: false }).then(register);
    });
  }

  try {
    const ready = await Promise.race([ended, logIn(client, settings.token)]);
    if (!ready) return;
    await Promise.race([ended, register(ready.application.id)]);
    news = watchNews(createNewsClient(server), rest, report, newsIntervals);
    log(
      `Longrun is online as ${ready.user.tag}. Add it to a server with this link:\n${inviteLink(ready.application.id)}`,
    );
    await ended;
  } finally {
    // Answers go over HTTP with their own tokens, so they outlive the gateway connection.
    const answered = client.destroy().then(() => Promise.all([...pending, news?.stop()]));
    await Promise.race([
      answered.catch(report),
      setTimeout(SHUTDOWN_GRACE_MS, null, { ref: false }),
    ]);
    running = false;
  }
}

/** Runs until the signal asks it to stop. Throws a `SetupError` when it cannot start or go on. */
export async function runBot(settings: Settings, options: BotOptions): Promise<void> {
  const server = await connectToServer(settings);
  try {
    const { log, signal } = options;
    await importOldDatabase({ dataFolder: settings.dataFolder, connection: server, log, signal });
    if (!options.signal.aborted) await serveGateway(settings, server, options);
  } finally {
    await server.close();
  }
}
