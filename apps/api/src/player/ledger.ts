// What D1 knows of players' games. Each write is one transaction that checks its own conditions, so
// it is safe to repeat and to race with a merge or an erasure.
import type { Game, VariantId } from '@longrun/engine';
import { resultRank } from '@longrun/scoring';
import { bindAll, transact } from '../database.ts';
import { hashRevealingOpenings } from './opening.ts';
import { PRESENT_ID } from './players.ts';
import { demoteRepeats } from './repeats.ts';
import type { GameKind, ResultEntry } from './results.ts';
import { fillShares } from './shares.ts';
import { updateSummary } from './summary.ts';

export interface GameEntry {
  readonly id: string;
  readonly matchId: string;
  /** It may be a former id. */
  readonly playerId: string;
  readonly kind: Exclude<GameKind, 'casual'>;
  readonly variant: VariantId;
  readonly dailyDate: string | null;
  readonly opening: Game;
  readonly retry: boolean;
}

const ENTER_GAME = [
  `INSERT INTO games (id, player_id, variant, daily_date, opening, fresh)
   SELECT ?2, id, ?3, ?4, ?5 ->> 0, NOT ?6 AND NOT EXISTS (
     SELECT 1 FROM games WHERE player_id = players.id AND opening IN (SELECT value FROM json_each(?5)))
   FROM players WHERE id = ${PRESENT_ID} ON CONFLICT DO NOTHING`,
  'INSERT OR IGNORE INTO game_details SELECT id, ?7, ?8, ?4, ?9 FROM games WHERE id = ?2',
  'SELECT fresh FROM games WHERE id = ?2',
];

const ENTERED_IDS = `SELECT value ->> 'id' FROM json_each(?1)`;

const ENTER_RESULTS = [
  `INSERT INTO results (game_id, player_id, variant, daily_date, fresh,
     jokers, undo, helped, won, score, longest_run, share_of_par, standing, finished_at)
   SELECT games.id, player_id, variant, daily_date, fresh,
     value ->> 'jokers', value ->> 'undo', value ->> 'helped', value ->> 'won', value ->> 'score',
     value ->> 'longestRun', value ->> 'shareOfPar', value ->> 'standing', value ->> 'finishedAt'
   FROM json_each(?1) CROSS JOIN games ON games.id = value ->> 'id'
     JOIN players ON players.id = player_id
   WHERE true ON CONFLICT DO NOTHING`,
  `INSERT OR IGNORE INTO history (game_id, player_id, record, seconds)
   SELECT game_id, player_id, value ->> 'record', value ->> 'seconds'
   FROM json_each(?1) CROSS JOIN results ON game_id = value ->> 'id'`,
  ...demoteRepeats(
    `(games.player_id, opening) IN (SELECT player_id, opening FROM games WHERE id IN (${ENTERED_IDS}))`,
  ),
  `SELECT player_id FROM results WHERE game_id IN (${ENTERED_IDS}) LIMIT 1`,
];

const WITHOUT_RESULT = 'NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id)';

/** Null if the player is gone, or already has a game of this daily. */
export async function enterGame(
  db: D1Database,
  game: GameEntry,
): Promise<{ fresh: boolean } | null> {
  const { id, matchId, playerId, kind, variant, dailyDate, opening, retry } = game;
  const openings = JSON.stringify(await hashRevealingOpenings(opening));
  const values = [
    playerId,
    id,
    variant,
    dailyDate,
    openings,
    Number(retry),
    matchId,
    kind,
    Date.now(),
  ];
  const row = (await transact<{ fresh: number }>(db, ENTER_GAME, ...values)).at(-1)?.[0];
  return row ? { fresh: row.fresh === 1 } : null;
}

/** Enters results of one player, in one transaction with `before`. False if nobody owns the games. */
export async function enterResults(
  db: D1Database,
  entries: readonly ResultEntry[],
  before: readonly D1PreparedStatement[] = [],
): Promise<boolean> {
  const rows = entries.map(({ result, ...entry }) => ({
    ...result,
    ...entry,
    jokers: String(result.jokers),
    standing: -resultRank(result, result),
  }));
  const statements = [...before, ...bindAll(db, ENTER_RESULTS, JSON.stringify(rows))];
  const owner = (await db.batch<{ player_id: string }>(statements)).at(-1)?.results[0];
  if (owner) await updateSummary(db, owner.player_id);
  return owner !== undefined;
}

/** True if the result is there now, whether or not it was before; false if nobody owns the game. */
export function enterResult(db: D1Database, entry: ResultEntry): Promise<boolean> {
  return enterResults(db, [entry]);
}

export async function setShareOfPar(
  db: D1Database,
  gameId: string,
  share: number | null,
): Promise<void> {
  if (share !== null) await fillShares(db, { [gameId]: share });
}

/** The player's ranked attempt at a daily. */
export function findDailyGameId(
  db: D1Database,
  playerId: string,
  { variant, date }: { variant: string; date: string },
): Promise<string | null> {
  return db
    .prepare(
      `SELECT id FROM games WHERE player_id = ${PRESENT_ID} AND daily_date = ?2 AND variant = ?3`,
    )
    .bind(playerId, date, variant)
    .first<string>('id');
}

/** A game with a result stays, since it makes a later game of its deal a retry. */
export async function forgetMatch(db: D1Database, matchId: string): Promise<void> {
  await db
    .prepare(
      `DELETE FROM games WHERE id IN (SELECT id FROM game_details WHERE match_id = ?1 UNION SELECT ?1)
       AND ${WITHOUT_RESULT}`,
    )
    .bind(matchId)
    .run();
}
