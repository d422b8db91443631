import { dailyClosesAt } from '@longrun/solver';
import { readPage, type Page, type PageWanted, type Ranked, type Ranking } from '../ranking.ts';
import type { DailyKey } from './dailies.ts';

export interface Entry extends Ranked {
  readonly won: boolean;
  readonly score: number;
  /** These two come once the daily has closed. A share would give away par. */
  readonly shareOfPar?: number | null;
  readonly gameId?: string;
}

export type Leaderboard = Page<Entry>;

interface Row {
  readonly game_id: string;
  readonly won: number;
  readonly score: number;
  readonly share_of_par: number | null;
}

const RESULTS: Ranking = {
  table: 'results',
  byPlayer: 'results_by_player',
  condition: 'variant = ?1 AND daily_date = ?2',
  standing: 'standing',
  columns: 'game_id, won, score, share_of_par',
};

export function leaderboard(
  db: D1Database,
  { variant, date }: DailyKey,
  playerId: string | null,
  wanted: PageWanted,
): Promise<Leaderboard> {
  const closed = Date.now() >= dailyClosesAt(date);
  const describe = (row: Row): Omit<Entry, keyof Ranked> => ({
    won: row.won === 1,
    score: row.score,
    ...(closed && { shareOfPar: row.share_of_par, gameId: row.game_id }),
  });
  return readPage(db, { ...RESULTS, key: [variant, date], describe }, playerId, wanted);
}
