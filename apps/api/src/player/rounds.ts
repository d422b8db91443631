// What D1 knows of players' rounds. As with games, each write is safe to repeat.
import { COURSES, type CourseId, type Round } from '@longrun/match';
import { transact } from '../database.ts';
import { PRESENT_ID } from './players.ts';

export interface BestRound {
  readonly course: CourseId;
  readonly strokes: number;
  readonly finishedAt: string;
  readonly matchId: string;
}

interface RoundEntry {
  readonly id: string;
  /** It may be a former id. */
  readonly playerId: string;
}

/** The row in `games` is how an erasure finds the match. A round has no one opening, so its id is stored there. */
const ENTER_ROUND = [
  `INSERT INTO games (id, player_id, variant, opening, fresh)
   SELECT ?2, id, ?3, ?2, 0 FROM players WHERE id = ${PRESENT_ID}
     AND NOT EXISTS (SELECT 1 FROM rounds WHERE player_id = players.id AND week = ?6)
   ON CONFLICT DO NOTHING`,
  `INSERT OR IGNORE INTO game_details (id, match_id, kind, started_at)
   SELECT id, ?4, 'round', ?7 FROM games WHERE id = ?2`,
  `INSERT OR IGNORE INTO rounds (game_id, player_id, match_id, course, week)
   SELECT games.id, player_id, ?4, ?5, ?6 FROM games JOIN players ON players.id = player_id
   WHERE games.id = ?2`,
  'SELECT 1 FROM rounds WHERE game_id = ?2',
];

/** False if the player is gone, or already has an attempt at this week's round. */
export async function enterRound(db: D1Database, part: RoundEntry, round: Round): Promise<boolean> {
  const { id, course, week, opening } = round;
  const values = [part.playerId, part.id, opening.setup.variant, id, course, week, Date.now()];
  return (await transact(db, ENTER_ROUND, ...values)).at(-1)?.length === 1;
}

/** False if nobody owns the round. */
export async function enterStrokes(
  db: D1Database,
  {
    id,
    strokes,
    finishedAt,
  }: RoundEntry & { readonly strokes: number; readonly finishedAt: number },
): Promise<boolean> {
  const sql = 'UPDATE rounds SET strokes = ?2, finished_at = ?3 WHERE game_id = ?1 RETURNING id';
  return (await db.prepare(sql).bind(id, strokes, finishedAt).first()) !== null;
}

export function findWeeklyMatchId(
  db: D1Database,
  playerId: string,
  week: string,
): Promise<string | null> {
  return db
    .prepare(`SELECT match_id FROM rounds WHERE player_id = ${PRESENT_ID} AND week = ?2`)
    .bind(playerId, week)
    .first<string>('match_id');
}

/** In the order of the courses. Of equal rounds, the earliest counts. */
export async function listBestRounds(db: D1Database, playerId: string): Promise<BestRound[]> {
  const best = db.prepare(
    `SELECT course, strokes, finished_at AS at, match_id AS matchId FROM rounds
     WHERE player_id = ${PRESENT_ID} AND course = ?2 AND strokes IS NOT NULL
     ORDER BY strokes, finished_at LIMIT 1`,
  );
  const answers = await db.batch<Omit<BestRound, 'finishedAt'> & { at: number }>(
    COURSES.map(({ id }) => best.bind(playerId, id)),
  );
  return answers
    .flatMap(({ results }) => results)
    .map(({ at, ...round }) => ({ ...round, finishedAt: new Date(at).toISOString() }));
}

/**
 * Leaves the players `?1` and `?2` one ranked attempt a week between them: the first to be finished,
 * or else the first begun. Taking the better one would reward a second try.
 */
export const UNRANK_SECOND_ROUNDS = `UPDATE rounds SET week = NULL WHERE id IN (
  SELECT id FROM (
    SELECT id, row_number() OVER (PARTITION BY week ORDER BY finished_at NULLS LAST, id) AS nth
    FROM rounds WHERE player_id IN (?1, ?2) AND week IS NOT NULL
  ) WHERE nth > 1)`;
