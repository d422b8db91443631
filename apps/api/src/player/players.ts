import { transact } from '../database.ts';
import { Problem } from '../problem.ts';

export interface DiscordCaller {
  readonly userId: string;
  readonly name: string;
  readonly serverId: string | null;
  readonly moderator: boolean;
}

export interface Player {
  readonly id: string;
  /** The players that were merged into this one. */
  readonly formerIds: readonly string[];
  /** The public name. */
  readonly name: string;
  /** Set when the call came with a token. */
  readonly deviceId?: string;
  /** Set when the call came from the bot. */
  readonly discord?: DiscordCaller;
  /** Set for a Discord user who has no player, and is only looking. */
  readonly unstored?: true;
}

export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly formerIds: string;
}

export type Revocation = 'removed' | 'erased';

/** SQL for the name that anyone may see of the row of `players`. */
export const PUBLIC_NAME = `coalesce(
  (SELECT name FROM discord_users WHERE player_id = players.id AND show_name), players.name)`;

export const PLAYER_COLUMNS = `players.id, ${PUBLIC_NAME} AS name,
  (SELECT json_group_array(id) FROM former_players WHERE player_id = players.id) AS formerIds`;

/** SQL for the present id of the player `?1`, who may have been merged into another. */
export const PRESENT_ID = 'coalesce((SELECT player_id FROM former_players WHERE id = ?1), ?1)';

/** SQL for the number of devices, recovery keys and Discord users that reach the player `?1`. */
export const CREDENTIAL_COUNT = `(SELECT count(*) FROM devices WHERE player_id = ?1)
  + (SELECT count(*) FROM link_keys WHERE player_id = ?1 AND expires_at IS NULL)
  + (SELECT count(*) FROM discord_users WHERE player_id = ?1)`;

export const ALLOW_BACKUP = `INSERT OR IGNORE INTO backups SELECT id FROM players WHERE id = ?1`;

const UNKNOWN = {
  removed: 'This device was removed from its player. Link it again, or make a new player.',
  erased: 'This token’s player was erased. Make a new one with POST /v1/players.',
};

export function unknownToken(reason?: Revocation): Problem {
  return reason
    ? new Problem('unknown-token', UNKNOWN[reason], { reason })
    : new Problem('unknown-token', 'No player has this token. Make one with POST /v1/players.');
}

export function lastCredential(): Problem {
  return new Problem(
    'last-credential',
    'Nothing else reaches this player. Link a device or make a recovery key first, or erase the player.',
  );
}

export function toPlayer({ id, name, formerIds }: PlayerRow): Player {
  return { id, name, formerIds: JSON.parse(formerIds) as string[] };
}

/** A name that is typed replaces a Discord name that was shown. */
export async function renamePlayer(db: D1Database, id: string, name: string): Promise<void> {
  const statements = [
    'UPDATE players SET name = ?2 WHERE id = ?1',
    'UPDATE discord_users SET show_name = 0 WHERE player_id = ?1',
  ];
  await transact(db, statements, id, name);
}

/** What stays is the list of the player's matches. D1 takes no further game or result of theirs. */
export async function deletePlayer(db: D1Database, id: string): Promise<void> {
  const statements = [
    `INSERT OR IGNORE INTO revoked_secrets SELECT hash, 'erased' FROM device_secrets
     WHERE device_id IN (SELECT id FROM devices WHERE player_id = ?1)`,
    'DELETE FROM players WHERE id = ?1',
    `DELETE FROM games WHERE player_id = ?1
     AND (SELECT kind FROM game_details WHERE id = games.id) = 'casual'`,
  ];
  await transact(db, statements, id);
}
