import { bindAll } from '../database.ts';
import { Problem } from '../problem.ts';
import { changePlayers } from './caller-cache.ts';
import { prepareToken } from './devices.ts';
import { findLinkKey, type LinkKey } from './link-keys.ts';
import { MERGE } from './merge.ts';
import { matchOpenings } from './opening.ts';
import type { Player } from './players.ts';

const SPEND_KEY = [
  // If the key has gone meanwhile, this inserts a null, which fails the whole transaction.
  `INSERT INTO backups VALUES ((SELECT player_id FROM link_keys WHERE player_id = ?1 AND hash = ?2))
   ON CONFLICT (player_id) DO NOTHING`,
  'DELETE FROM link_keys WHERE player_id = ?1 AND hash = ?2 AND expires_at IS NOT NULL',
];

/** Gives the key, or throws the reason why the caller cannot use it. */
async function checkKey(db: D1Database, hash: string, caller: Player | null): Promise<LinkKey> {
  const key = await findLinkKey(db, hash);
  const linked = await db
    .prepare('SELECT count(*) AS users FROM discord_users WHERE player_id IN (?, ?)')
    .bind(key.playerId, caller?.id ?? null)
    .first<number>('users');
  if (linked !== 2) return key;
  const detail = 'Both players have a Discord user, and a player can have one. Unlink one first.';
  throw new Problem('discord-linked', detail);
}

/**
 * Makes the caller the key's player, in one transaction. A caller who is a player already is merged
 * into that one. Returns a new token, which the bot does not get.
 */
export async function redeemKey(
  db: D1Database,
  hash: string,
  caller: Player | null,
  userAgent: string | undefined,
): Promise<{ playerId: string; token: string | null }> {
  const { playerId } = await checkKey(db, hash, caller);
  const device = caller?.discord
    ? null
    : await prepareToken(db, playerId, userAgent, caller?.deviceId);
  const merged = caller?.id === playerId ? null : caller;
  if (merged) await matchOpenings(db, playerId, merged.id);
  const statements = [
    ...bindAll(db, SPEND_KEY, playerId, hash),
    ...(merged ? bindAll(db, MERGE, playerId, merged.id) : []),
    ...(device?.statements ?? []),
  ];
  try {
    await changePlayers([playerId, caller?.id ?? playerId], () => db.batch(statements));
  } catch (error) {
    // If another request got there first, say so. Any other failure has left the key good.
    await checkKey(db, hash, caller);
    throw error;
  }
  return { playerId, token: device?.token ?? null };
}
