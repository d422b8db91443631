// How a week or a month of one daily is added up. Scores cannot be added, since one deal allows
// five times what another does, and par is secret while a daily is open. So a day pays by place.
import { placeBehind } from './places.ts';
import { findWeek, WEEK_MS, weekOpensAt } from './week.ts';

export const PERIODS = ['week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

/** What a day's best result earns. */
export const DAY_POINTS = 100;
/** Only a player's best days count, so that missing a few costs nothing. */
export const DAYS_COUNTED: Readonly<Record<Period, number>> = { week: 5, month: 20 };

/** The players of one daily, best first, with those whose results are equal together. */
export type DayOrder = readonly (readonly string[])[];

export interface Total {
  readonly player: string;
  readonly rank: number;
  readonly place: number;
  readonly points: number;
  /** How many of the dailies they finished, whether counted or not. */
  readonly days: number;
}

function formatDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The first and last UTC dates of the week, from Monday, or of the month that holds a date. */
export function findPeriodDates(period: Period, date: string): { from: string; to: string } {
  const day = new Date(date);
  if (period === 'week') {
    const monday = weekOpensAt(findWeek(day.getTime()));
    return { from: formatDate(monday), to: formatDate(monday + WEEK_MS - 1) };
  }
  const [year, month] = [day.getUTCFullYear(), day.getUTCMonth()];
  return { from: formatDate(Date.UTC(year, month)), to: formatDate(Date.UTC(year, month + 1, 0)) };
}

/** A day earns the percentage of its players that one matched or beat, oneself included. */
function listPoints(days: readonly DayOrder[]): Map<string, number[]> {
  const earned = new Map<string, number[]>();
  for (const day of days) {
    const players = day.reduce((count, equals) => count + equals.length, 0);
    let better = 0;
    for (const equals of day) {
      // Rounded down, so that only the best result earns it all; but finishing earns something.
      const points = Math.max(1, Math.floor((DAY_POINTS * (players - better)) / players));
      for (const player of equals) {
        if (!earned.get(player)?.push(points)) earned.set(player, [points]);
      }
      better += equals.length;
    }
  }
  return earned;
}

/** Best first, from the days in their order. Equal totals share a place; more days rank first. */
export function addUpDays(period: Period, days: readonly DayOrder[]): Total[] {
  const totals = Array.from(listPoints(days), ([player, earned]) => {
    const counted = earned.sort((a, b) => b - a).slice(0, DAYS_COUNTED[period]);
    return { player, points: counted.reduce((sum, each) => sum + each), days: earned.length };
  }).sort((a, b) => b.points - a.points || b.days - a.days);
  let better = 0;
  return totals.map((total, index) => {
    if (total.points !== totals[better]?.points) better = index;
    return { ...total, rank: index + 1, place: placeBehind(better) };
  });
}
