// A page is read from the index after a cursor. Places and the total are counted on the same index.
import { placeBehind } from '@longrun/match';
import { dailyClosesAt } from '@longrun/solver';
import { transact } from '../database.ts';
import { PUBLIC_NAME } from '../player/players.ts';
import type { DailyKey } from './dailies.ts';

export interface Entry {
  readonly rank: number;
  readonly place: number;
  readonly name: string;
  readonly won: boolean;
  readonly score: number;
  readonly finishedAt: string;
  /** These two come once the daily has closed. A share would give away par. */
  readonly shareOfPar?: number | null;
  readonly gameId?: string;
}

export interface Leaderboard {
  readonly total: number;
  readonly entries: readonly Entry[];
  readonly next: string | null;
  readonly you: Entry | null;
}

interface PageWanted {
  readonly limit: number;
  readonly after?: string | undefined;
  /** Only this Discord server's members, by their names there. */
  readonly serverId?: string | undefined;
}

interface Row {
  readonly id: number;
  readonly game_id: string;
  readonly name: string;
  readonly won: number;
  readonly score: number;
  readonly share_of_par: number | null;
  readonly standing: number;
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

const OF_DAILY = 'variant = ?1 AND daily_date = ?2';
// Left to choose, SQLite looks for a player by walking the whole leaderboard.
const BY_PLAYER = 'results INDEXED BY results_by_player';

/** The page, what is ahead of its first row, the caller's row and the total, of a list of results. */
function writeQueries(list: string, own: string, name: string): string[] {
  const columns = `id, game_id, won, score, share_of_par, standing, finished_at, ${name} AS name`;
  const ahead = `(SELECT count(*) FROM ${list} AND standing < r.standing) AS better,
    (SELECT count(*) FROM ${list} AND standing = r.standing AND finished_at <= r.finished_at
       AND (finished_at < r.finished_at OR id < r.id)) AS earlier`;
  const page = `SELECT ${columns} FROM ${list}
    AND (standing, finished_at, id) > (?5, ?6, ?7) ORDER BY standing, finished_at, id`;
  return [
    `${page} LIMIT ?8`,
    `SELECT ${ahead} FROM (${page} LIMIT 1) r`,
    `SELECT *, ${ahead} FROM (SELECT ${columns} FROM ${own} AND player_id = ?4) r`,
    `SELECT count(*) AS total FROM ${list}`,
  ];
}

const EVERYONE = writeQueries(
  `results WHERE ${OF_DAILY}`,
  `${BY_PLAYER} WHERE ${OF_DAILY}`,
  `(SELECT ${PUBLIC_NAME} FROM players WHERE players.id = results.player_id)`,
);

const OF_MEMBERS = `members CROSS JOIN discord_users USING (user_id)
  CROSS JOIN ${BY_PLAYER} USING (player_id) WHERE server_id = ?3 AND ${OF_DAILY}`;
const ONE_SERVER = writeQueries(OF_MEMBERS, OF_MEMBERS, 'members.name');

function toEntry(row: Row, { better, earlier }: Ahead, { date }: DailyKey): Entry {
  const closed = Date.now() >= dailyClosesAt(date);
  return {
    rank: better + earlier + 1,
    place: placeBehind(better),
    name: row.name,
    won: row.won === 1,
    score: row.score,
    finishedAt: new Date(row.finished_at).toISOString(),
    ...(closed && { shareOfPar: row.share_of_par, gameId: row.game_id }),
  };
}

function listEntries(rows: readonly Row[], first: Ahead, daily: DailyKey): Entry[] {
  let { better, earlier } = first;
  return rows.map((row, index) => {
    const above = rows[index - 1];
    if (above?.standing === row.standing) earlier += 1;
    else if (above) [better, earlier] = [better + earlier + 1, 0];
    return toEntry(row, { better, earlier }, daily);
  });
}

/** One transaction, so that the page, its places and the total are of the same instant. */
export async function leaderboard(
  db: D1Database,
  daily: DailyKey,
  playerId: string | null,
  { limit, after = START, serverId }: PageWanted,
): Promise<Leaderboard> {
  const who = [daily.variant, daily.date, serverId ?? null, playerId];
  const queries = serverId === undefined ? EVERYONE : ONE_SERVER;
  const answers = await transact(db, queries, ...who, ...after.split('_').map(Number), limit + 1);
  const [rows, [first], [own], [{ total }]] = answers as [
    Row[],
    Ahead[],
    (Row & Ahead)[],
    [{ total: number }],
  ];
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    total,
    entries: first ? listEntries(rows.slice(0, limit), first, daily) : [],
    next: last ? `${last.standing}_${last.finished_at}_${last.id}` : null,
    you: own ? toEntry(own, own, daily) : null,
  };
}
