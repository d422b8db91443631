import { randomDeal } from '@longrun/engine';
import { findWeek, findWeeklyCourse, weekClosesAt } from '@longrun/match';
import type { CourseId, RoundKey } from '@longrun/match';
import { transact } from '../database.ts';
import { Problem } from '../problem.ts';

export interface Weekly {
  readonly week: string;
  readonly course: CourseId;
  readonly closed: boolean;
  readonly closesAt: string;
  /** Once the week has closed, if anyone began its round. */
  readonly number?: number;
}

const STORED = 'SELECT course, number FROM weeklies WHERE week = ?1';

/** The week is this one by default. */
export async function findWeekly(db: D1Database, wanted?: string): Promise<Weekly> {
  const now = Date.now();
  const present = findWeek(now);
  const week = wanted ?? present;
  if (week > present) {
    throw new Problem('no-weekly', `There is no round for ${week} yet: it is ${present} in UTC.`);
  }
  const stored = await db.prepare(STORED).bind(week).first<RoundKey>();
  const closesAt = weekClosesAt(week);
  const closed = now >= closesAt;
  return {
    ...{ week, closed, closesAt: new Date(closesAt).toISOString() },
    course: stored?.course ?? findWeeklyCourse(week),
    ...(closed && stored && { number: stored.number }),
  };
}

/** The first to begin a week's round draws its number, so that nobody can foresee it. */
export async function drawWeekly(db: D1Database, week: string): Promise<RoundKey> {
  const statements = ['INSERT OR IGNORE INTO weeklies VALUES (?1, ?2, ?3)', STORED];
  const answers = await transact(db, statements, week, findWeeklyCourse(week), randomDeal());
  return answers.at(-1)?.[0] as RoundKey;
}
