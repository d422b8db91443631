// The channels that a daily's result has been posted to.

export interface Share {
  readonly userId: string;
  readonly matchId: string;
  readonly channelId: string;
}

/** It changes a row unless the result has been shared there before. */
export function prepareShare(
  db: D1Database,
  { userId, matchId, channelId }: Share,
): D1PreparedStatement {
  return db
    .prepare('INSERT OR IGNORE INTO discord_shares VALUES (?, ?, ?)')
    .bind(userId, matchId, channelId);
}

export async function releaseShare(
  db: D1Database,
  { userId, matchId, channelId }: Share,
): Promise<void> {
  await db
    .prepare('DELETE FROM discord_shares WHERE user_id = ? AND match_id = ? AND channel_id = ?')
    .bind(userId, matchId, channelId)
    .run();
}
