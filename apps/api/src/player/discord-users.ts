// A Discord user is a credential of a player. Their Discord name is shown in their own servers, and
// elsewhere only if they choose so.
import { transact } from '../database.ts';
import { Problem } from '../problem.ts';
import { defaultName, fitName } from './name.ts';
import { CREDENTIAL_COUNT, lastCredential, PLAYER_COLUMNS, toPlayer } from './players.ts';
import type { DiscordCaller, Player, PlayerRow } from './players.ts';

const FIND_OR_MAKE = [
  `INSERT INTO players SELECT ?4, ?4, ?5
   WHERE ?4 NOTNULL AND NOT EXISTS (SELECT 1 FROM discord_users WHERE user_id = ?1)`,
  `INSERT INTO discord_users (user_id, player_id, name)
   SELECT ?1, id, coalesce(?2, name) FROM players WHERE id = ?4`,
  'UPDATE discord_users SET name = ?2 WHERE user_id = ?1 AND name != ?2',
  `INSERT INTO members SELECT ?3, user_id, name FROM discord_users WHERE user_id = ?1 AND ?3 NOTNULL
   ON CONFLICT DO UPDATE SET name = ?2 WHERE name != ?2`,
  `SELECT ${PLAYER_COLUMNS}, discord_users.name AS discordName
   FROM discord_users JOIN players ON players.id = player_id WHERE user_id = ?1`,
];

type DiscordUser = Omit<DiscordCaller, 'moderator'> & { readonly moderator?: boolean };

async function storeUser(
  db: D1Database,
  user: DiscordUser,
  newPlayerId: string | null,
): Promise<Player | null> {
  const { userId, serverId, moderator = false } = user;
  const values = [userId, fitName(user.name), serverId, newPlayerId, defaultName()];
  const answers = await transact<PlayerRow & { discordName: string }>(db, FIND_OR_MAKE, ...values);
  const row = answers.at(-1)?.[0];
  if (!row) return null;
  return { ...toPlayer(row), discord: { userId, name: row.discordName, serverId, moderator } };
}

/** Makes the player and the membership if they are new. A blank name leaves the one last seen. */
export async function findDiscordPlayer(db: D1Database, user: DiscordUser): Promise<Player> {
  const player = await storeUser(db, user, crypto.randomUUID());
  if (player) return player;
  throw new Error('A Discord user was stored without a player.');
}

/** The same, but a user who has no player is given one that is stored nowhere and owns nothing. */
export async function findDiscordOnlooker(db: D1Database, user: DiscordCaller): Promise<Player> {
  const passing = { id: `onlooker ${user.userId}`, formerIds: [], name: '', discord: user };
  return (await storeUser(db, user, null)) ?? { ...passing, unstored: true };
}

function noDiscord(): Problem {
  return new Problem('no-discord', 'No Discord user is linked to this player.');
}

export async function showDiscordName(db: D1Database, id: string, show: boolean): Promise<void> {
  const changed = await db
    .prepare('UPDATE discord_users SET show_name = ? WHERE player_id = ? RETURNING 1')
    .bind(Number(show), id)
    .first();
  if (!changed) throw noDiscord();
}

/** The player keeps every game. The Discord user's next call makes a new player. */
export async function unlinkDiscord(db: D1Database, playerId: string): Promise<void> {
  const statements = [
    'SELECT 1 FROM discord_users WHERE player_id = ?1',
    `DELETE FROM discord_users WHERE player_id = ?1 AND ${CREDENTIAL_COUNT} > 1 RETURNING 1`,
  ];
  const [found, removed] = await transact(db, statements, playerId);
  if (!found?.length) throw noDiscord();
  if (!removed?.length) throw lastCredential();
}
