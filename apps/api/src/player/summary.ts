// A player's statistics and streak, kept in one row. New results are added to it. Anything that
// changes an earlier result discards it, and then it is built again from all of them.
import { dailyStreak, statistics, type DailyStreak, type Statistics } from '@longrun/scoring';
import { dailyDate } from '@longrun/solver';
import { transact } from '../database.ts';
import { RESULT_COLUMNS, toFinishedGame, WITH_DETAILS, type ResultRow } from './results.ts';

/** Raise it when the shape or the rules of a summary change: a row of another format is rebuilt. */
const FORMAT = 1;

export interface Summary {
  readonly statistics: Statistics;
  readonly streak: DailyStreak;
  readonly tables: { readonly played: number; readonly won: number };
}

export interface KeptSummary extends Summary {
  readonly format: number;
  readonly lastFinishedAt: number;
  /** The latest date with a finished daily. The kept streak is as it stood on that date. */
  readonly lastDate: string;
}

export interface SummaryRow {
  readonly version: number;
  readonly last_result: number;
  readonly summary: string | null;
}

const EMPTY: KeptSummary = {
  format: FORMAT,
  statistics: statistics([]),
  streak: { current: 0, best: 0 },
  tables: { played: 0, won: 0 },
  lastFinishedAt: 0,
  lastDate: '1970-01-01',
};

const NEW_RESULTS = `SELECT ${RESULT_COLUMNS}
  FROM results INDEXED BY results_in_order ${WITH_DETAILS} LEFT JOIN history USING (game_id)
  WHERE results.player_id = ?1
    AND results.id > coalesce((SELECT last_result FROM summaries WHERE player_id = ?1 AND ?2), 0)
  ORDER BY finished_at, results.id`;

/** The version check makes a write lose to anything that happened since its read. */
const SAVE = `INSERT INTO summaries SELECT id, ?2 + 1, ?3, ?4 FROM players WHERE id = ?1
  ON CONFLICT DO UPDATE SET version = ?2 + 1, last_result = ?3, summary = ?4 WHERE version = ?2`;

/** A statement that discards the summaries of the players whose ids some SQL gives. */
export function discardSummaries(playerIds: string): string {
  return `INSERT INTO summaries SELECT id, 1, 0, NULL FROM players WHERE id IN (${playerIds})
    ON CONFLICT DO UPDATE SET version = version + 1, last_result = 0, summary = NULL`;
}

function isStillRunning(lastDate: string, today: string): boolean {
  return dailyStreak([lastDate], today).current > 0;
}

/** Null if the results, which are oldest first, do not all come after those already counted. */
function addResults(kept: KeptSummary, rows: readonly ResultRow[]): KeptSummary | null {
  const dates = [...new Set(rows.flatMap(({ date }) => date ?? []))].sort();
  const late = rows.some(({ finishedAt }) => finishedAt < kept.lastFinishedAt);
  if (kept.format !== FORMAT || late || dates.some((date) => date < kept.lastDate)) return null;
  let { streak, lastDate } = kept;
  for (const date of dates.filter((each) => each > kept.lastDate)) {
    const current = isStillRunning(lastDate, date) ? streak.current + 1 : 1;
    streak = { current, best: Math.max(streak.best, current) };
    lastDate = date;
  }
  const own = rows.filter(({ kind }) => kind !== 'table').map(toFinishedGame);
  const tables = rows.filter(({ kind, fresh }) => kind === 'table' && fresh);
  return {
    format: FORMAT,
    statistics: statistics(own, kept.statistics),
    streak,
    tables: {
      played: kept.tables.played + tables.length,
      won: kept.tables.won + tables.filter(({ won }) => won).length,
    },
    lastFinishedAt: rows.at(-1)?.finishedAt ?? kept.lastFinishedAt,
    lastDate,
  };
}

async function countResults(
  db: D1Database,
  playerId: string,
  which: 'new' | 'all',
): Promise<KeptSummary | null> {
  const statements = ['SELECT * FROM summaries WHERE player_id = ?1', NEW_RESULTS];
  const answers = await transact(db, statements, playerId, Number(which === 'new'));
  const [[row], rows] = answers as [SummaryRow[], ResultRow[]];
  const kept = which === 'new' && row?.summary ? (JSON.parse(row.summary) as KeptSummary) : EMPTY;
  const summary = addResults(kept, rows);
  if (summary && rows.length > 0) {
    const last = rows.reduce((most, { id }) => Math.max(most, id), 0);
    await transact(db, [SAVE], playerId, row?.version ?? 0, last, JSON.stringify(summary));
  }
  return summary;
}

/** Adds results that have just arrived. After one that is out of order, the next read rebuilds. */
export async function updateSummary(db: D1Database, playerId: string): Promise<void> {
  await countResults(db, playerId, 'new');
}

export async function readSummary(db: D1Database, playerId: string): Promise<Summary> {
  const kept =
    (await countResults(db, playerId, 'new')) ?? (await countResults(db, playerId, 'all'));
  const { statistics, streak, tables, lastDate } = kept ?? EMPTY;
  const current = isStillRunning(lastDate, dailyDate(Date.now())) ? streak.current : 0;
  return { statistics, streak: { ...streak, current }, tables };
}
