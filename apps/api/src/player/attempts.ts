// A player has one ranked attempt at each daily. A merge or an import can bring a second.
import { dailyClosesAt } from '@longrun/solver';
import { transact } from '../database.ts';
import { resendResults } from './history.ts';
import { discardSummaries } from './summary.ts';

const OPEN_MS = dailyClosesAt('1970-01-01');

/**
 * SQL for the place in line of a row of `games`. An attempt played to its end comes before one that
 * is unfinished or resigned at closing, and then the first started does. 0.1.0 kept no starts, so its games
 * count as started at 0 and go by their finish.
 */
function placeInLine(game: string): string {
  const date = `coalesce(${game}.daily_date, game_details.daily_date)`;
  return `(SELECT coalesce(finished_at >= unixepoch(${date}) * 1000 + ${OPEN_MS}, 1),
      coalesce(started_at, 0), coalesce(finished_at, 0), ${game}.id
    FROM (SELECT 1) LEFT JOIN game_details ON game_details.id = ${game}.id
      LEFT JOIN results ON game_id = ${game}.id)`;
}

const IS_EARLIER = `${placeInLine('earlier')} < ${placeInLine('later')}`;

/** The date stays in `game_details`, where it counts for the streak. */
function unrank(gameIds: string): string[] {
  return [
    `INSERT OR IGNORE INTO game_details
     SELECT id, id, 'daily', daily_date, 0 FROM games WHERE id IN (${gameIds})`,
    `UPDATE results SET daily_date = NULL, fresh = 0 WHERE game_id IN (${gameIds})`,
    `UPDATE games SET daily_date = NULL, fresh = 0 WHERE id IN (${gameIds})`,
  ];
}

/** Statements that leave the players `?1` and `?2` one ranked attempt at each daily between them. */
export const UNRANK_SECOND_ATTEMPTS: readonly string[] = unrank(
  `SELECT later.id FROM games later JOIN games earlier USING (daily_date, variant)
   WHERE later.player_id IN (?1, ?2) AND earlier.player_id IN (?1, ?2) AND ${IS_EARLIER}`,
);

const OVERTAKEN = `SELECT earlier.id AS earlierId, later.id AS laterId
  FROM json_each(?1) CROSS JOIN games earlier ON earlier.id = value
    JOIN game_details own ON own.id = earlier.id
    JOIN games later ON later.player_id = earlier.player_id AND later.variant = earlier.variant
      AND later.daily_date = own.daily_date
  WHERE earlier.daily_date IS NULL AND ${IS_EARLIER}`;

const SWAP = [
  ...unrank('?2'),
  `UPDATE games SET fresh = 1, daily_date = (SELECT daily_date FROM game_details WHERE id = ?1)
   WHERE id = ?1`,
  `UPDATE results SET fresh = 1, daily_date = (SELECT daily_date FROM games WHERE id = ?1)
   WHERE game_id = ?1`,
  resendResults('?1, ?2'),
  discardSummaries('SELECT player_id FROM games WHERE id = ?1'),
];

/** Makes each of these attempts the ranked one, if it sorts before the attempt that is ranked now. */
export async function rankIfEarlier(db: D1Database, gameIds: readonly string[]): Promise<void> {
  if (gameIds.length === 0) return;
  type Pair = Record<'earlierId' | 'laterId', string>;
  const [pairs = []] = await transact<Pair>(db, [OVERTAKEN], JSON.stringify(gameIds));
  for (const { earlierId, laterId } of pairs) await transact(db, SWAP, earlierId, laterId);
}
