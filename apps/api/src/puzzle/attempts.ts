// A player's log of puzzle attempts, which devices and Discord add to.
import { keepFirstAttempts, type PuzzleAttempt } from '@longrun/match';
import { transact } from '../database.ts';
import type { Player } from '../player/players.ts';

/** A page stays within 64 kB. */
export const MOST_ATTEMPTS = 500;

export interface AttemptPage {
  readonly attempts: PuzzleAttempt[];
  readonly cursor: string;
  readonly more: boolean;
}

type AttemptRow = Omit<PuzzleAttempt, 'solved'> & { solved: number; position: number };

const FIELDS = ['puzzle', 'difficulty', 'solved', 'at', 'streak'];
const COLUMNS = FIELDS.join(', ');

/** Gives the player `?1` those rows of a query that come first as `keepFirstAttempts` orders them. */
function enterEarlier(query: string): string {
  return `REPLACE INTO puzzle_attempts (player_id, ${COLUMNS})
    SELECT ?1, ${COLUMNS} FROM (${query}) offered
    WHERE EXISTS (SELECT 1 FROM players WHERE id = ?1) AND NOT EXISTS (
      SELECT 1 FROM puzzle_attempts kept WHERE player_id = ?1 AND puzzle = offered.puzzle
        AND (kept.at, kept.solved) <= (offered.at, offered.solved))`;
}

/** For the merge of the player `?2` into the player `?1`. */
export const MERGE_ATTEMPTS = enterEarlier('SELECT * FROM puzzle_attempts WHERE player_id = ?2');

const ENTER = enterEarlier(
  `SELECT ${FIELDS.map((field) => `value ->> '${field}' AS ${field}`).join(', ')} FROM json_each(?2)`,
);

const READ = `SELECT position, ${COLUMNS} FROM puzzle_attempts
  WHERE player_id = ?1 AND position > ?2 ORDER BY position LIMIT ?3`;

function toAttempt({ puzzle, difficulty, solved, at, streak }: AttemptRow): PuzzleAttempt {
  return { puzzle, difficulty, solved: solved === 1, at, streak };
}

export async function enterAttempts(
  db: D1Database,
  playerId: string,
  attempts: readonly PuzzleAttempt[],
): Promise<void> {
  // A device whose clock runs ahead must not let a later try count in place of its own.
  const timely = attempts.map((attempt) => ({ ...attempt, at: Math.min(attempt.at, Date.now()) }));
  await transact(db, [ENTER], playerId, JSON.stringify(keepFirstAttempts(timely)));
}

export async function readAttempts(db: D1Database, playerId: string): Promise<PuzzleAttempt[]> {
  const [rows = []] = await transact<AttemptRow>(db, [READ], playerId, 0, -1);
  return rows.map(toAttempt);
}

/** Another player's cursor starts the log again. */
export async function readAttemptPage(
  db: D1Database,
  { id }: Player,
  after = '',
): Promise<AttemptPage> {
  const owner = `${id.slice(0, 8)}.`;
  const from = after.startsWith(owner) ? Number(after.slice(owner.length)) : 0;
  const [rows = []] = await transact<AttemptRow>(db, [READ], id, from, MOST_ATTEMPTS + 1);
  const page = rows.slice(0, MOST_ATTEMPTS);
  return {
    attempts: page.map(toAttempt),
    cursor: `${owner}${page.at(-1)?.position ?? from}`,
    more: page.length < rows.length,
  };
}
