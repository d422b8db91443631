import type { Env } from './env.ts';
import { newerData, Problem } from './problem.ts';

/** The number of the last migration. */
const SCHEMA_VERSION = 7;
const RECHECK_MS = 60_000;

let checkedAt = -Infinity;

/** The only way to D1, so that no query runs against tables of another version. */
export async function database({ DB }: Env): Promise<D1Database> {
  if (Math.abs(Date.now() - checkedAt) < RECHECK_MS) return DB;
  const version = await DB.prepare('SELECT version FROM schema_version').first<number>('version');
  if (version !== null && version > SCHEMA_VERSION) throw newerData('The database');
  if (version !== SCHEMA_VERSION) {
    throw new Problem(
      'unavailable',
      'The database is waiting for a migration. Try again shortly.',
      { retryAfter: 5 },
    );
  }
  checkedAt = Date.now();
  return DB;
}

/** Gives each statement the values up to its highest `?n`, as D1 refuses any more. */
export function bindAll(
  db: D1Database,
  statements: readonly string[],
  ...values: unknown[]
): D1PreparedStatement[] {
  return statements.map((sql) => {
    const used = Math.max(0, ...Array.from(sql.matchAll(/\?(\d+)/g), ([, n]) => Number(n)));
    return db.prepare(sql).bind(...values.slice(0, used));
  });
}

/** Runs statements that share their values as one transaction, and returns the rows of each. */
export async function transact<Row = unknown>(
  db: D1Database,
  statements: readonly string[],
  ...values: unknown[]
): Promise<Row[][]> {
  const answers = await db.batch<Row>(bindAll(db, statements, ...values));
  return answers.map(({ results }) => results);
}
