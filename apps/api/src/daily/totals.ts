// A week or a month of one daily. Nothing is kept for it, so merges and erasures show at once.
import { addUpDays, findPeriodDates, type Period, type Total } from '@longrun/match';
import { dailyClosesAt } from '@longrun/solver';
import { transact } from '../database.ts';
import { PUBLIC_NAME } from '../player/players.ts';
import type { Page, PageWanted } from '../ranking.ts';
import type { DailyKey } from './dailies.ts';

export interface TotalEntry extends Omit<Total, 'player'> {
  readonly name: string;
}

export interface Totals extends Page<TotalEntry> {
  readonly variant: DailyKey['variant'];
  readonly period: Period;
  readonly from: string;
  readonly to: string;
  readonly closed: boolean;
}

/** The rank after which a page begins. */
export const TOTALS_CURSOR = /^\d{1,9}$/;

const MEMBERS = 'members CROSS JOIN discord_users USING (user_id)';

/** One row for each day's equal results. It reads the period's results once, and no others. */
function selectDays(source: string): string {
  return `SELECT daily_date AS date, json_group_array(player_id) AS players FROM ${source}
    variant = ?1 AND daily_date BETWEEN ?2 AND ?3
    GROUP BY daily_date, standing ORDER BY daily_date, standing`;
}

const OF_EVERYONE = {
  days: selectDays('results INDEXED BY leaderboard WHERE'),
  names: `SELECT players.id, ${PUBLIC_NAME} AS name
    FROM json_each(?1) CROSS JOIN players ON players.id = value`,
};

const OF_ONE_SERVER = {
  days: selectDays(`${MEMBERS} CROSS JOIN results INDEXED BY results_by_player USING (player_id)
    WHERE server_id = ?4 AND`),
  names: `SELECT player_id AS id, members.name FROM json_each(?1)
    CROSS JOIN discord_users ON player_id = value CROSS JOIN members USING (user_id)
    WHERE server_id = ?2`,
};

function groupByDay(rows: readonly { date: string; players: string }[]): string[][][] {
  const days = new Map<string, string[][]>();
  for (const { date, players } of rows) {
    const equals = JSON.parse(players) as string[];
    if (!days.get(date)?.push(equals)) days.set(date, [equals]);
  }
  return [...days.values()];
}

export async function readTotals(
  db: D1Database,
  { variant, date, period }: DailyKey & { readonly period: Period },
  playerId: string | null,
  { limit, after = '0', serverId }: PageWanted,
): Promise<Totals> {
  const { from, to } = findPeriodDates(period, date);
  const sql = serverId === undefined ? OF_EVERYONE : OF_ONE_SERVER;
  type DayRow = Record<'date' | 'players', string>;
  const [rows = []] = await transact<DayRow>(db, [sql.days], variant, from, to, serverId);
  const totals = addUpDays(period, groupByDay(rows));

  const end = Number(after) + limit;
  const page = totals.slice(Number(after), end);
  const own = totals.filter(({ player }) => player === playerId);
  const ids = JSON.stringify([...page, ...own].map(({ player }) => player));
  const [named = []] = await transact<{ id: string; name: string }>(db, [sql.names], ids, serverId);
  const names = new Map(named.map(({ id, name }) => [id, name]));
  // A player erased between the two reads has no name, and is left out.
  const toEntry = ({ player, ...total }: Total): TotalEntry[] => {
    const name = names.get(player);
    return name === undefined ? [] : [{ ...total, name }];
  };
  return {
    ...{ variant, period, from, to, closed: Date.now() >= dailyClosesAt(to) },
    total: totals.length,
    entries: page.flatMap(toEntry),
    next: end < totals.length ? String(end) : null,
    you: own.flatMap(toEntry)[0] ?? null,
  };
}
