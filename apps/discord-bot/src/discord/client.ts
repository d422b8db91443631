import { Client, DiscordjsErrorCodes, GatewayCloseCodes, GatewayIntentBits } from 'discord.js';
import { Options } from 'discord.js';
import { describeCause, SetupError } from '../setup-error.ts';
import { makeRequest } from './upload.ts';

export const TOKEN_PAGE =
  'the Bot page of your application at https://discord.com/developers/applications';

const REJECTED_TOKEN = `Discord rejected the token: press Reset Token on ${TOKEN_PAGE} and set DISCORD_TOKEN to the new one.`;

export function createClient(apiUrl: string | undefined): Client {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (entry: { id: string; client: Client }) => entry.id === entry.client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
    // An interaction carries all that the bot reads, so it need not wait for servers to load,
    // and caches of people and messages would only grow.
    waitGuildTimeout: 0,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
    rest: {
      ...(apiUrl && { api: apiUrl }),
      makeRequest,
      // Discord's global limit exempts interaction endpoints, but discord.js would count their edits.
      globalRequestsPerSecond: Infinity,
      // Each interaction that is edited leaves a request handler behind.
      handlerSweepInterval: 60_000,
    },
  });
}

export function explainLoginFailure(error: unknown): SetupError {
  const { code, status } = error as { code?: unknown; status?: unknown };
  if (code === DiscordjsErrorCodes.TokenInvalid || status === 401) {
    return new SetupError(REJECTED_TOKEN);
  }
  return new SetupError(
    `Could not connect to Discord (${describeCause(error)}): check the network, then try again.`,
  );
}

/** For the close codes after which discord.js does not reconnect. */
export function explainClose(code: number): SetupError {
  const name = GatewayCloseCodes[code] ?? 'unknown';
  if (name === 'AuthenticationFailed') return new SetupError(REJECTED_TOKEN);
  const remedy = ['InvalidShard', 'ShardingRequired'].includes(name)
    ? 'start the bot again, and it will take the number of shards that Discord now asks for'
    : 'update Longrun, then start the bot again';
  return new SetupError(`Discord closed the connection with code ${code} (${name}): ${remedy}.`);
}
