// The channels that servers have named for the daily, and the results that each is owed.
import type { DailyNews, DailyResults } from '@longrun/discord';
import { dailyStreak } from '@longrun/scoring';
import { DAILY_VARIANTS, dailyClosesAt, dailyDate } from '@longrun/solver';
import { readStoredDaily } from '../../daily/dailies.ts';
import { leaderboard } from '../../daily/leaderboard.ts';
import { transact } from '../../database.ts';

const DAY_MS = 86_400_000;
/** Lets the games that were resigned at closing report their results. */
const SETTLING_MS = 2 * 60_000;
const TOP = 10;
/** Within the 50 subrequests of the free plan. */
const SERVERS_AT_ONCE = 4;

type DailyChannel = Pick<DailyNews, 'serverId' | 'channelId' | 'locale'>;

const PLAYED_DATES = `SELECT DISTINCT daily_date FROM members CROSS JOIN discord_users USING (user_id)
  CROSS JOIN results INDEXED BY results_by_player USING (player_id)
  WHERE server_id = ?1 AND daily_date <= ?2`;

/** When a date's results are ready to be posted. */
export function findPostingTime(date: string): number {
  return dailyClosesAt(date) + SETTLING_MS;
}

function findLastPostableDate(now: number): string {
  const yesterday = dailyDate(now - DAY_MS);
  return now >= findPostingTime(yesterday) ? yesterday : dailyDate(now - 2 * DAY_MS);
}

/** The first post is of the next daily to close. */
export async function chooseDailyChannel(
  db: D1Database,
  serverId: string,
  { channelId, locale }: Record<'channelId' | 'locale', string | null>,
): Promise<void> {
  const statements =
    channelId === null
      ? ['DELETE FROM discord_daily_channels WHERE server_id = ?1']
      : [
          'INSERT INTO discord_daily_channels VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET channel_id = ?2',
          'REPLACE INTO discord_daily_locales SELECT ?1, ?4 WHERE ?4 IS NOT NULL',
        ];
  await transact(db, statements, serverId, channelId, findLastPostableDate(Date.now()), locale);
}

async function listResults(
  db: D1Database,
  serverId: string,
  date: string,
): Promise<DailyResults[]> {
  const lists = DAILY_VARIANTS.map(async (variant) => {
    const { total, entries } = await leaderboard(db, { variant, date }, null, {
      limit: TOP,
      serverId,
    });
    const daily = total > 0 ? await readStoredDaily(db, { variant, date }) : null;
    return daily ? [{ variant, par: daily.par.score, total, entries }] : [];
  });
  return (await Promise.all(lists)).flat();
}

async function writeNews(
  db: D1Database,
  channel: DailyChannel,
  date: string,
): Promise<DailyNews[]> {
  const { serverId } = channel;
  const results = await listResults(db, serverId, date);
  if (results.length === 0) return [];
  const [rows = []] = await transact<{ daily_date: string }>(db, [PLAYED_DATES], serverId, date);
  const { current } = dailyStreak(
    rows.map((row) => row.daily_date),
    date,
  );
  return [{ ...channel, date, streak: current, results }];
}

/** Nobody else is given these. A server in which nobody played has no news. */
export async function claimDailyNews(
  db: D1Database,
): Promise<{ dailies: DailyNews[]; more: boolean }> {
  const date = findLastPostableDate(Date.now());
  const due = `SELECT server_id AS serverId, channel_id AS channelId, locale
    FROM discord_daily_channels LEFT JOIN discord_daily_locales USING (server_id)
    WHERE posted_date < ?1 LIMIT ${SERVERS_AT_ONCE}`;
  const [rows = []] = await transact<DailyChannel>(db, [due], date);
  if (rows.length === 0) return { dailies: [], more: false };
  // The claim comes last, so that a failure on the way loses no post.
  const news = await Promise.all(rows.map((row) => writeNews(db, row, date)));
  const claim = `UPDATE discord_daily_channels SET posted_date = ?1
    WHERE posted_date < ?1 AND server_id IN (SELECT value FROM json_each(?2)) RETURNING server_id`;
  const serverIds = JSON.stringify(rows.map((row) => row.serverId));
  const [claimed = []] = await transact<{ server_id: string }>(db, [claim], date, serverIds);
  return {
    dailies: news
      .flat()
      .filter(({ serverId }) => claimed.some((row) => row.server_id === serverId)),
    more: rows.length === SERVERS_AT_ONCE,
  };
}

export async function releaseDaily(db: D1Database, serverId: string, date: string): Promise<void> {
  const sql = `UPDATE discord_daily_channels SET posted_date = '' WHERE server_id = ?1 AND posted_date = ?2`;
  await transact(db, [sql], serverId, date);
}
