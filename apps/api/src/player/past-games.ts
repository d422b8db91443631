// Games that were finished without the referee: in a browser, or by the bot of 0.1.0.
import type { Game } from '@longrun/engine';
import type { FinishedGame } from '@longrun/scoring';
import { bindAll } from '../database.ts';
import { enterResults } from './ledger.ts';
import { hashOpenings, renameOpenings } from './opening.ts';
import { PRESENT_ID } from './players.ts';
import type { GameKind, ResultEntry } from './results.ts';

export interface PastGame extends ResultEntry {
  readonly matchId: string | null;
  readonly kind: GameKind;
  readonly dailyDate: string | null;
  /** False for a daily that counts for the streak and the statistics, but on no leaderboard. */
  readonly ranked: boolean;
  /** Null where the cards are no longer known. */
  readonly opening: Game | null;
  readonly result: FinishedGame & ResultEntry['result'];
}

function insertGames(dailyDate: string, fresh: string): string {
  return `INSERT INTO games (id, player_id, variant, daily_date, opening, fresh)
    SELECT value ->> 'id', players.id, value ->> 'variant', ${dailyDate}, value ->> 'opening', ${fresh}
    FROM json_each(?2), players WHERE players.id = ${PRESENT_ID} ON CONFLICT DO NOTHING`;
}

const ENTER_GAMES = [
  insertGames(`value ->> 'rankedDate'`, `value ->> 'fresh'`),
  // Those that are left are of a daily that the player has already.
  insertGames('NULL', '0'),
  // The times at which they were started are not known.
  `INSERT OR IGNORE INTO game_details
   SELECT games.id, value ->> 'matchId', value ->> 'kind', value ->> 'dailyDate', 0
   FROM json_each(?2) CROSS JOIN games ON games.id = value ->> 'id'`,
];

/** One transaction, and safe to repeat. False if the player is gone. */
export async function enterPastGames(
  db: D1Database,
  playerId: string,
  games: readonly PastGame[],
): Promise<boolean> {
  const deals = await Promise.all(
    games.map(async ({ id, opening }) => (opening ? hashOpenings(opening) : [id])),
  );
  await renameOpenings(db, [playerId], deals);
  const rows = games.map(({ id, matchId, kind, dailyDate, ranked, result }, index) => ({
    ...{ id, matchId, kind, dailyDate, variant: result.variant, fresh: result.fresh },
    rankedDate: ranked ? dailyDate : null,
    opening: deals[index]?.[0],
  }));
  const entries = games.map(({ id, result, finishedAt, record }) => ({
    id,
    result,
    finishedAt,
    record,
  }));
  return enterResults(db, entries, bindAll(db, ENTER_GAMES, playerId, JSON.stringify(rows)));
}
