// A player's finished games, as devices download them.
import type { GameRecord } from '@longrun/engine';
import type { FinishedGame } from '@longrun/scoring';
import { dailyClosesAt } from '@longrun/solver';
import { transact } from '../database.ts';
import type { Player } from './players.ts';
import { RESULT_COLUMNS, toFinishedGame, WITH_DETAILS } from './results.ts';
import type { GameKind, ResultRow } from './results.ts';

const MOST_GAMES = 100;
/** With the cursor, a page stays within 64 kB. */
const MOST_BYTES = 63_000;

export const HISTORY_CURSOR = /^[\w-]{1,40}\.\d{1,15}$/;

export interface HistoryGame extends FinishedGame {
  readonly id: string;
  readonly kind: Exclude<GameKind, 'table'>;
  readonly finishedAt: number;
  readonly record: GameRecord | null;
  /** The date of a ranked daily. */
  readonly daily: string | null;
  readonly seconds: number | null;
}

export interface HistoryPage {
  readonly games: HistoryGame[];
  readonly cursor: string;
  readonly more: boolean;
}

interface HistoryRow extends ResultRow {
  readonly kind: HistoryGame['kind'];
  readonly position: number;
  readonly gameId: string;
  readonly daily: string | null;
  readonly record: string | null;
}

/** Results that 0.1.0 stored join the history when a device first asks for it. */
const ADOPT_RESULTS = `INSERT INTO history (game_id, player_id)
  SELECT game_id, player_id FROM results
  WHERE player_id = ?1 AND NOT EXISTS (SELECT 1 FROM history WHERE game_id = results.game_id)`;

const PAGE = `SELECT ${RESULT_COLUMNS}, position, game_id AS gameId, results.daily_date AS daily, record
  FROM history JOIN results USING (game_id) ${WITH_DETAILS}
  WHERE history.player_id = ?1 AND position > ?2 AND kind IS NOT 'table'
  ORDER BY position LIMIT ${MOST_GAMES + 1}`;

/** A statement that makes devices download again the results whose game ids some SQL gives. */
export function resendResults(gameIds: string): string {
  return `REPLACE INTO history
    SELECT NULL, game_id, player_id, record, seconds FROM history WHERE game_id IN (${gameIds})`;
}

function toHistoryGame(row: HistoryRow): HistoryGame {
  const { kind, gameId, finishedAt, daily, date, record } = row;
  const secret = date !== null && Date.now() < dailyClosesAt(date);
  return {
    id: kind === 'casual' ? gameId.slice(gameId.indexOf('/') + 1) : gameId,
    kind,
    finishedAt,
    record: record === null || secret ? null : (JSON.parse(record) as GameRecord),
    daily,
    ...toFinishedGame(row),
  };
}

/** A cursor from before a merge, or of another player, starts the history again. */
export async function readHistory(
  db: D1Database,
  player: Player,
  after = '',
): Promise<HistoryPage> {
  const epoch = `${player.id.slice(0, 8)}-${player.formerIds.length}.`;
  let position = after.startsWith(epoch) ? Number(after.slice(epoch.length)) : 0;
  const statements = position === 0 ? [ADOPT_RESULTS, PAGE] : [PAGE];
  const rows = (await transact<HistoryRow>(db, statements, player.id, position)).at(-1) ?? [];
  const games: HistoryGame[] = [];
  let bytes = 0;
  for (const row of rows.slice(0, MOST_GAMES)) {
    const game = toHistoryGame(row);
    bytes += new TextEncoder().encode(JSON.stringify(game)).length + 1;
    if (bytes > MOST_BYTES) break;
    games.push(game);
    position = row.position;
  }
  return { games, cursor: `${epoch}${position}`, more: games.length < rows.length };
}
