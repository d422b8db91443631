import type { ApiClient } from '@longrun/discord';

export interface BotConnection {
  /** The API's origin. */
  readonly url: string;
  readonly secret: string;
  /** For a caller inside the Worker, which needs no network. */
  readonly fetch?: (request: Request) => Response | Promise<Response>;
}

/** The API as the Discord handlers call it, for either way in. */
export function createApiClient({ url, secret, fetch: send = fetch }: BotConnection): ApiClient {
  return ({ userId, name }) => ({
    async erasePlayer() {
      const headers = {
        Authorization: `Bot ${secret}`,
        'Longrun-Discord-User': userId,
        'Longrun-Discord-Name': encodeURIComponent(name),
      };
      await send(new Request(new URL('/v1/players/me', url), { method: 'DELETE', headers }));
    },
  });
}
