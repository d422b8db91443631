// Months are written like `2026-12`. They are of UTC dates, as the dailies are.
import { dailyDate } from '@longrun/solver';

const WEEK = 7;

function readMonth(month: string): [year: number, index: number] {
  return [Number(month.slice(0, 4)), Number(month.slice(5, 7)) - 1];
}

export function addMonths(month: string, months: number): string {
  const [year, index] = readMonth(month);
  return dailyDate(Date.UTC(year, index + months)).slice(0, 7);
}

export function listDays(month: string): string[] {
  const [year, index] = readMonth(month);
  const length = new Date(Date.UTC(year, index + 1, 0)).getUTCDate();
  return Array.from({ length }, (_, day) => dailyDate(Date.UTC(year, index, day + 1)));
}

/** From `firstWeekday`, which is 1 for Monday and 7 for Sunday, with null for the days of other months. */
export function listWeeks(month: string, firstWeekday: number): (string | null)[][] {
  const days = listDays(month);
  const before = (new Date(`${month}-01`).getUTCDay() + WEEK - firstWeekday) % WEEK;
  return Array.from({ length: Math.ceil((before + days.length) / WEEK) }, (_, week) =>
    Array.from({ length: WEEK }, (_, day) => days[week * WEEK + day - before] ?? null),
  );
}
