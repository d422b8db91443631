// An import may be cut off and sent again from its start. Each person is taken in only once, so
// someone who has been erased in between stays erased, and so do their games.
import { transact } from '../../database.ts';
import { findDiscordPlayer } from '../../player/discord-users.ts';
import { PUBLIC_NAME } from '../../player/players.ts';
import type { OldPerson } from './parts.ts';

/** By Discord user id. `name` is the public one. */
export type Owners = ReadonlyMap<string, { readonly id: string; readonly name: string }>;

const NOTE_PERSON = [
  'INSERT OR IGNORE INTO discord_import_people SELECT user_id, ?1, player_id FROM discord_users WHERE user_id = ?2',
  'UPDATE discord_imports SET last_user_id = max(last_user_id, ?2) WHERE id = ?1',
];

/** Begins the import if it is new. */
export async function readProgress(
  db: D1Database,
  importId: string,
): Promise<{ done: boolean; lastUserId: string }> {
  const statements = [
    'INSERT OR IGNORE INTO discord_imports (id) VALUES (?1)',
    'SELECT * FROM discord_imports WHERE id = ?1',
  ];
  const row = (
    await transact<{ done: number; last_user_id: string }>(db, statements, importId)
  )[1]?.[0];
  return { done: row?.done === 1, lastUserId: row?.last_user_id ?? '' };
}

/** They must come in the order of their ids, as text. */
export async function importPeople(
  db: D1Database,
  importId: string,
  people: readonly OldPerson[],
): Promise<void> {
  const { done, lastUserId } = await readProgress(db, importId);
  if (done) return;
  for (const { id: userId, name, servers } of people.filter(({ id }) => id > lastUserId)) {
    for (const server of servers)
      await findDiscordPlayer(db, { userId, name: server.name, serverId: server.id });
    await findDiscordPlayer(db, { userId, name, serverId: null });
    await transact(db, NOTE_PERSON, importId, userId);
  }
}

/** Those of these users whose games are to be taken in. */
export async function findOwners(
  db: D1Database,
  importId: string,
  userIds: readonly string[],
): Promise<Owners> {
  const { results } = await db
    .prepare(
      `SELECT user_id AS userId, taken.player_id AS id, ${PUBLIC_NAME} AS name
       FROM discord_import_people taken JOIN discord_users USING (user_id)
         JOIN players ON players.id = discord_users.player_id
       WHERE import_id = ? AND user_id IN (SELECT value FROM json_each(?))`,
    )
    .bind(importId, JSON.stringify(userIds))
    .all<{ userId: string; id: string; name: string }>();
  return new Map(results.map(({ userId, ...owner }) => [userId, owner]));
}

export async function endImport(db: D1Database, importId: string): Promise<void> {
  const statements = [
    "UPDATE discord_imports SET done = 1, last_user_id = '' WHERE id = ?1",
    'DELETE FROM discord_import_people WHERE import_id = ?1',
  ];
  await transact(db, statements, importId);
}
