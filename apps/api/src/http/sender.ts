// Whose allowance a request is taken from.
import type { Context } from 'hono';
import { distinctRemoteAddr, expandIPv6 } from 'hono/utils/ipaddr';
import type { AppEnv } from '../env.ts';
import { identifyPlayer } from './caller.ts';

export type Sender =
  | { readonly kind: 'player' | 'discord'; readonly id: string }
  | { readonly kind: 'anonymous'; readonly gameId: string | undefined }
  /** Credentials that were looked up and refused, or could not be looked up. */
  | { readonly kind: 'unknown' };

const GAME_PATH = /^\/v1\/(?:games|matches)\/([\w-]{1,36})(?:\/|$)/;
const GAME_TOKEN = /^Bearer +game_/i;
const NETWORK_LENGTH = '2001:0db8:0000:0000'.length;

/** The caller's address. One IPv6 customer has a whole /64, so that counts as one. */
export function readNetwork(c: Context<AppEnv>): string {
  const address = c.req.header('CF-Connecting-IP') ?? '';
  return distinctRemoteAddr(address) === 'IPv6'
    ? expandIPv6(address.toLowerCase()).slice(0, NETWORK_LENGTH)
    : address;
}

/** Never throws: refusing bad credentials is for the routes that need good ones. */
export async function identifySender(c: Context<AppEnv>): Promise<Sender> {
  try {
    const hasGameToken = GAME_TOKEN.test(c.req.header('Authorization') ?? '');
    const player = hasGameToken ? null : await identifyPlayer(c);
    if (player) return { kind: player.discord ? 'discord' : 'player', id: player.id };
    return { kind: 'anonymous', gameId: GAME_PATH.exec(c.req.path)?.[1] };
  } catch {
    return { kind: 'unknown' };
  }
}
