// The player and everything that reaches them, as the devices dialog shows it.
import type { InferResponseType } from 'hono/client';
import { readAnswer, api } from '../server/api.ts';
import { findPlayer, retryWithoutToken, type Profile } from './player.ts';

type Credentials = InferResponseType<typeof api.players.me.devices.$get, 200>;

export type Device = Credentials['devices'][number];
export type Account = Profile & Credentials;

/** Null for a browser that has no player. */
export function fetchAccount(): Promise<Account | null> {
  return retryWithoutToken(async () => {
    if (!(await findPlayer())) return null;
    const [profile, credentials] = await Promise.all([
      readAnswer(api.players.me.$get()),
      readAnswer(api.players.me.devices.$get()),
    ]);
    return { ...profile, ...credentials };
  });
}

/** Whether a device or a Discord user has joined between two readings. */
export function hasGrown(before: Account, after: Account): boolean {
  const known = new Set(before.devices.map(({ id }) => id));
  return after.devices.some(({ id }) => !known.has(id)) || (!before.discord && !!after.discord);
}
