import { readPage, type Page, type PageWanted, type Ranked, type Ranking } from '../ranking.ts';
import type { Weekly } from './weeklies.ts';

export interface WeeklyEntry extends Ranked {
  readonly strokes: number;
  /** Once the week has closed. */
  readonly matchId?: string;
}

const ROUNDS: Ranking = {
  table: 'rounds',
  byPlayer: 'one_weekly_each',
  condition: 'week = ?1 AND strokes IS NOT NULL',
  standing: 'strokes',
  columns: 'match_id, strokes',
};

export function readWeeklyLeaderboard(
  db: D1Database,
  { week, course, closed }: Weekly,
  playerId: string | null,
  wanted: PageWanted,
): Promise<Page<WeeklyEntry>> {
  const describe = (row: {
    match_id: string;
    strokes: number;
  }): Omit<WeeklyEntry, keyof Ranked> => ({
    strokes: row.strokes,
    ...(closed && { matchId: row.match_id }),
  });
  return readPage(db, { ...ROUNDS, key: [week, course], describe }, playerId, wanted);
}
