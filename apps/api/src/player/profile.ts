import { PRESENT_ID, PUBLIC_NAME, unknownToken } from './players.ts';
import { readSummary, type Summary } from './summary.ts';

/** What a player is told of themselves. */
export interface Profile extends Summary {
  readonly name: string;
  readonly backup: boolean;
  readonly discord: { readonly name: string; readonly showName: boolean } | null;
}

interface ProfileRow {
  readonly id: string;
  readonly name: string;
  readonly backup: number;
  readonly discordName: string | null;
  readonly showName: number | null;
}

export async function readProfile(db: D1Database, playerId: string): Promise<Profile> {
  const row = await db
    .prepare(
      `SELECT players.id, ${PUBLIC_NAME} AS name, linked.name AS discordName, show_name AS showName,
         EXISTS (SELECT 1 FROM backups WHERE player_id = players.id) AS backup
       FROM players LEFT JOIN discord_users linked ON player_id = players.id
       WHERE players.id = ${PRESENT_ID}`,
    )
    .bind(playerId)
    .first<ProfileRow>();
  if (!row) throw unknownToken();
  const { id, name, backup, discordName, showName } = row;
  const discord = discordName === null ? null : { name: discordName, showName: showName === 1 };
  return { name, ...(await readSummary(db, id)), backup: backup === 1, discord };
}
