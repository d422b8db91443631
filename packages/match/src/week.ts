// The weekly round's calendar: ISO weeks in UTC, written like 2026-W52.
import { COURSES, type Course, type CourseId } from './courses.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS: number = 7 * DAY_MS;
const FIRST_MONDAY = Date.UTC(1970, 0, 5);

function countWeeks(time: number): number {
  return Math.floor((time - FIRST_MONDAY) / WEEK_MS);
}

/** A week belongs to the year of its Thursday. */
export function findWeek(time: number): string {
  const thursday = FIRST_MONDAY + countWeeks(time) * WEEK_MS + 3 * DAY_MS;
  const year = new Date(thursday).getUTCFullYear();
  const number = Math.floor((thursday - Date.UTC(year, 0, 1)) / WEEK_MS) + 1;
  return `${year}-W${String(number).padStart(2, '0')}`;
}

/** Its Monday at 00:00. The first week of a year holds 4 January. */
export function weekOpensAt(week: string): number {
  const [year = NaN, number = NaN] = week.split('-W').map(Number);
  return FIRST_MONDAY + (countWeeks(Date.UTC(year, 0, 4)) + number - 1) * WEEK_MS;
}

/** Most years have no week 53. */
export function isWeek(text: string): boolean {
  return /^\d{4}-W\d\d$/.test(text) && findWeek(weekOpensAt(text)) === text;
}

/** As with the daily, a round begun late on Sunday has an hour more. */
export function weekClosesAt(week: string): number {
  return weekOpensAt(week) + WEEK_MS + HOUR_MS;
}

export function findWeeklyCourse(week: string): CourseId {
  return (COURSES[countWeeks(weekOpensAt(week)) % COURSES.length] as Course).id;
}
