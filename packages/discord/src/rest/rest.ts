import { REST } from '@discordjs/rest';

export interface RestRequest {
  readonly body?: unknown;
  readonly files?: { name: string; contentType: string; data: Uint8Array }[];
  /** False where the path holds an interaction's token, which stands in for the bot's. */
  readonly auth?: boolean;
}

/** As much of discord.js's REST client as is used. It repeats after a 5xx and waits out a 429. */
export type Rest = Record<
  'get' | 'post' | 'put' | 'patch' | 'delete',
  (route: `/${string}`, request?: RestRequest) => Promise<unknown>
>;

export interface RestSettings {
  /** Without the version. Undefined for Discord's own. */
  readonly apiUrl?: string | undefined;
  /** The bot's token, which answers to interactions do not need. */
  readonly token?: string | undefined;
}

/** A client for one job. It keeps no timer, which on workerd would outlive its request. */
export function createRest({ apiUrl, token }: RestSettings): Rest {
  const api = apiUrl?.trim().replace(/(\/v10)?\/*$/, '');
  const rest = new REST({ ...(api && { api }), hashSweepInterval: 0, handlerSweepInterval: 0 });
  return token === undefined ? rest : rest.setToken(token);
}
