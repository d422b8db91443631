// Leaderboards. A page is read from an index after a cursor, and places and the total are counted
// on the same index.
import { placeBehind } from '@longrun/match';
import { transact } from './database.ts';
import { PUBLIC_NAME } from './player/players.ts';

/** Where a leaderboard's results lie. The table also has `id`, `player_id` and `finished_at`. */
export interface Ranking {
  readonly table: string;
  /** The index by which one player's rows are found. */
  readonly byPlayer: string;
  /** Picks one leaderboard's rows. `?1` and `?2` are its key. */
  readonly condition: string;
  /** The column that orders them, lowest first. */
  readonly standing: string;
  /** What else an entry needs. */
  readonly columns: string;
}

export interface PageWanted {
  readonly limit: number;
  readonly after?: string | undefined;
  /** Only this Discord server's members, by their names there. */
  readonly serverId?: string | undefined;
}

export interface Ranked {
  readonly rank: number;
  readonly place: number;
  readonly name: string;
  readonly finishedAt: string;
}

export interface Page<Entry> {
  readonly total: number;
  readonly entries: readonly Entry[];
  readonly next: string | null;
  readonly you: Entry | null;
}

interface Row {
  readonly id: number;
  readonly name: string;
  readonly mark: number;
  readonly finished_at: number;
}

/** How many results are better than one, and how many equal ones were finished before it. */
interface Ahead {
  readonly better: number;
  readonly earlier: number;
}

/** A point in the order: standing, time of finish and row. */
export const CURSOR = /^-?\d{1,15}(_\d{1,15}){2}$/;
const START = `${Number.MIN_SAFE_INTEGER}_0_0`;

/** The page, what is ahead of its first row, the caller's row and the total. */
function writeQueries(ranking: Ranking, oneServer: boolean): string[] {
  const { table, condition, standing } = ranking;
  // Left to choose, SQLite looks for a player by walking the whole leaderboard.
  const byPlayer = `${table} INDEXED BY ${ranking.byPlayer}`;
  const members = `members CROSS JOIN discord_users USING (user_id)
    CROSS JOIN ${byPlayer} USING (player_id) WHERE server_id = ?3 AND ${condition}`;
  const publicName = `(SELECT ${PUBLIC_NAME} FROM players WHERE players.id = ${table}.player_id)`;
  const [list, own, name] = oneServer
    ? [members, members, 'members.name']
    : [`${table} WHERE ${condition}`, `${byPlayer} WHERE ${condition}`, publicName];

  const columns = `id, ${ranking.columns}, ${standing} AS mark, finished_at, ${name} AS name`;
  const ahead = `(SELECT count(*) FROM ${list} AND ${standing} < r.mark) AS better,
    (SELECT count(*) FROM ${list} AND ${standing} = r.mark AND finished_at <= r.finished_at
       AND (finished_at < r.finished_at OR id < r.id)) AS earlier`;
  const page = `SELECT ${columns} FROM ${list}
    AND (${standing}, finished_at, id) > (?5, ?6, ?7) ORDER BY ${standing}, finished_at, id`;
  return [
    `${page} LIMIT ?8`,
    `SELECT ${ahead} FROM (${page} LIMIT 1) r`,
    `SELECT *, ${ahead} FROM (SELECT ${columns} FROM ${own} AND player_id = ?4) r`,
    `SELECT count(*) AS total FROM ${list}`,
  ];
}

function rankRow({ name, finished_at }: Row, { better, earlier }: Ahead): Ranked {
  const finishedAt = new Date(finished_at).toISOString();
  return { rank: better + earlier + 1, place: placeBehind(better), name, finishedAt };
}

function countAhead(rows: readonly Row[], first: Ahead): Ahead[] {
  let { better, earlier } = first;
  return rows.map((row, index) => {
    const above = rows[index - 1];
    if (above?.mark === row.mark) earlier += 1;
    else if (above) [better, earlier] = [better + earlier + 1, 0];
    return { better, earlier };
  });
}

/** One leaderboard of a ranking, and what its entries say beside their rank. */
interface Board<Columns, Own> extends Ranking {
  readonly key: readonly [string, string];
  describe(row: Columns): Own;
}

/** One transaction, so that the page, its places and the total are of the same instant. */
export async function readPage<Columns, Own>(
  db: D1Database,
  ranking: Board<Columns, Own>,
  playerId: string | null,
  { limit, after = START, serverId }: PageWanted,
): Promise<Page<Ranked & Own>> {
  const who = [...ranking.key, serverId ?? null, playerId];
  const queries = writeQueries(ranking, serverId !== undefined);
  const answers = await transact(db, queries, ...who, ...after.split('_').map(Number), limit + 1);
  const [rows, [first], [own], [{ total }]] = answers as [
    (Row & Columns)[],
    Ahead[],
    (Row & Columns & Ahead)[],
    [{ total: number }],
  ];
  const toEntry = (row: Row & Columns, ahead: Ahead): Ranked & Own => ({
    ...rankRow(row, ahead),
    ...ranking.describe(row),
  });
  const ahead = first ? countAhead(rows, first) : [];
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    total,
    entries: rows.slice(0, limit).map((row, index) => toEntry(row, ahead[index] as Ahead)),
    next: last ? `${last.mark}_${last.finished_at}_${last.id}` : null,
    you: own ? toEntry(own, own) : null,
  };
}
