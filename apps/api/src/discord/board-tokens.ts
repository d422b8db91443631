// A private question is answered by a press on the question, whose token cannot edit the board. The
// token of the press that raised the question can.
import { transact } from '../database.ts';

/** As long as Discord honours one. */
const TOKEN_LIFE_MS = 15 * 60_000;

export async function keepBoardToken(
  db: D1Database,
  userId: string,
  matchId: string,
  token: string,
): Promise<void> {
  const statements = [
    'DELETE FROM discord_board_tokens WHERE expires_at <= ?1',
    `REPLACE INTO discord_board_tokens VALUES (?2, ?3, ?4, ?1 + ${TOKEN_LIFE_MS})`,
  ];
  await transact(db, statements, Date.now(), userId, matchId, token);
}

export function findBoardToken(
  db: D1Database,
  userId: string,
  matchId: string,
): Promise<string | null> {
  return db
    .prepare(
      'SELECT token FROM discord_board_tokens WHERE user_id = ? AND match_id = ? AND expires_at > ?',
    )
    .bind(userId, matchId, Date.now())
    .first<string>('token');
}
