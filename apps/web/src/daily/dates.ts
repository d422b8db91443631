// A daily's date is a UTC date wherever the player is. Its moments are told by the player's clock.
import { dailyDate } from '@longrun/solver';
import { formatDay, formatTime } from '@longrun/words';
import type { Daily } from './daily.ts';

const DAY_MS = 86_400_000;

export function addDays(date: string, days: number): string {
  return dailyDate(Date.parse(date) + days * DAY_MS);
}

/** By the server's clock, since the device's may be wrong. */
export function findToday({ now }: Daily): string {
  return dailyDate(Date.parse(now));
}

export function findNextStart(daily: Daily): number {
  return Date.parse(addDays(findToday(daily), 1));
}

export function nameLocalTime(time: number): { weekday: string; time: string } {
  return { weekday: formatDay(time, { weekday: 'long' }), time: formatTime(time) };
}
