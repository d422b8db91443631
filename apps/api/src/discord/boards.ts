// Which channel each board is in, so that /solitaire resume can find a game.
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import { findReferee } from '../match/address.ts';
import type { Player } from '../player/players.ts';

/** Each costs a call to its referee. Those found to be over make room for older ones. */
const TABLES_TRIED = 20;
/** The newest only, since one that ended without a move of the player's never gets a result. */
const RACES_TRIED = 10;

export interface Placing {
  readonly matchId: string;
  /** Null for a table. */
  readonly userId: string | null;
  readonly channelId: string;
  readonly at: number;
}

interface Candidate {
  readonly id: string;
  readonly own: number;
  readonly here: number;
  readonly placedAt: number;
}

// A daily that was begun on the web has no board yet. Nor has a race, whose boards are private.
const CANDIDATES = `
  SELECT coalesce(details.match_id, games.id) AS id, 1 AS own, channel_id IS ?3 AS here,
    coalesce(placed_at, 0) AS placedAt, boards.rowid AS turn
  FROM games LEFT JOIN game_details details ON details.id = games.id
    LEFT JOIN discord_boards boards ON boards.match_id = coalesce(details.match_id, games.id)
  WHERE player_id = ?1 AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id)
    AND (user_id = ?2 OR games.daily_date IS NOT NULL) AND coalesce(kind, '') NOT IN ('race', 'round')
  UNION ALL SELECT * FROM (
    SELECT details.match_id, 1, channel_id IS ?3 OR EXISTS (
        SELECT 1 FROM discord_posts WHERE match_id = details.match_id AND channel_id = ?3),
      coalesce(placed_at, started_at) AS at, 0
    FROM games JOIN game_details details ON details.id = games.id
      LEFT JOIN discord_boards boards ON boards.match_id = details.match_id AND user_id = ?2
    WHERE player_id = ?1 AND kind IN ('race', 'round')
      AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id)
      AND NOT EXISTS (SELECT 1 FROM rounds WHERE game_id = games.id AND strokes IS NOT NULL)
    ORDER BY at DESC LIMIT ${RACES_TRIED})
  UNION ALL SELECT * FROM (
    SELECT match_id, 0, 1, placed_at, rowid FROM discord_boards
    WHERE user_id IS NULL AND channel_id = ?3 ORDER BY placed_at DESC LIMIT ${TABLES_TRIED})
  ORDER BY here DESC, placedAt DESC, turn DESC`;

/** With `IGNORE`, a board that has a place already keeps it. */
export function preparePlacing(
  db: D1Database,
  { matchId, userId, channelId, at }: Placing,
  conflict: 'REPLACE' | 'IGNORE',
): D1PreparedStatement {
  return db
    .prepare(`INSERT OR ${conflict} INTO discord_boards VALUES (?, ?, ?, ?)`)
    .bind(matchId, userId, channelId, at);
}

/**
 * A person's latest unfinished game in this channel, or else one of their own from anywhere, or
 * else a table here that they could join.
 */
export async function findUnfinished(
  env: Env,
  player: Player,
  userId: string,
  channelId: string,
): Promise<string | null> {
  const db = await database(env);
  const { results } = await db
    .prepare(CANDIDATES)
    .bind(player.id, userId, channelId)
    .all<Candidate>();
  let openTable = null;
  for (const { id, own, placedAt } of results) {
    const outcome = await findReferee(env, id).read({ tokenHash: null, player });
    const match = 'value' in outcome ? outcome.value : null;
    // A race goes on after one's own game in it is over.
    if (match?.status === 'playing' && !match.result) {
      if (match.seats.some(({ seat, present }) => seat === match.you && present)) return id;
      openTable ??= id;
    } else if (!own) {
      // A new deal places the table again.
      await db
        .prepare('DELETE FROM discord_boards WHERE match_id = ? AND placed_at = ?')
        .bind(id, placedAt)
        .run();
    }
  }
  return openTable;
}
