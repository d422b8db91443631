import type { BotConnection } from '@longrun/api/discord-client';
import type { RemoteServer, Settings } from './settings.ts';
import { describeCause, SetupError } from './setup-error.ts';

const CHECK_TIMEOUT_MS = 15_000;

export interface ServerConnection extends BotConnection {
  close(): Promise<void>;
}

/** Finds a wrong address or secret at the start, rather than at a player's first press. */
async function checkRemoteServer({ url, secret }: RemoteServer): Promise<void> {
  const response = await fetch(`${url}/v1/players/me`, {
    headers: { Authorization: `Bot ${secret}` },
    signal: AbortSignal.timeout(CHECK_TIMEOUT_MS),
  }).catch((error: unknown) => {
    throw new SetupError(
      `${url} cannot be reached (${describeCause(error)}): check LONGRUN_URL and that the server is up.`,
    );
  });
  const problem = (await response.json().catch(() => null)) as { code?: string } | null;
  // No Discord user is named, so a server that takes the secret asks for one, and makes no player.
  if (problem?.code === 'invalid-request') return;
  if (problem?.code === 'token-needed') {
    throw new SetupError(`The Longrun at ${url} is too old to have a bot: deploy it again.`);
  }
  throw new SetupError(
    problem?.code === 'unknown-bot'
      ? `${url} rejected BOT_SECRET: give it the same value here as on the server.`
      : `${url} did not answer as Longrun does (status ${response.status}): check LONGRUN_URL and that the server is up.`,
  );
}

/** The server also logs each refusal, such as a press on an outdated board, which is no fault. */
function logServerFault(line: string): void {
  if (!line.startsWith('{"level":"warn"')) console.error(line);
}

async function joinDataFolder(settings: Settings): Promise<ServerConnection> {
  // Loaded here, so that a bot with a server elsewhere does without the local runtime.
  const { joinLocalServer } = await import('@longrun/api/local');
  const options = { ...settings.local, data: settings.dataFolder, log: logServerFault };
  const local = await joinLocalServer(options).catch((error: unknown) => {
    throw new SetupError((error as Error).message);
  });
  return {
    // The port changes with whoever serves the folder, and `fetch` supplies it.
    url: 'http://127.0.0.1',
    secret: local.botSecret,
    fetch: (request) => local.fetch(request),
    close: () => local.close(),
  };
}

/** The server that keeps the games: the one at LONGRUN_URL, or else the data folder's. */
export async function connectToServer(settings: Settings): Promise<ServerConnection> {
  if (!settings.server) return joinDataFolder(settings);
  await checkRemoteServer(settings.server);
  return { ...settings.server, close: () => Promise.resolve() };
}
