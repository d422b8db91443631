import { LOCALE } from './locale.ts';

/** A calendar date such as a daily's, the same in every time zone: `25 December 2026`. */
export function formatDate(
  date: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  return new Date(date).toLocaleDateString(LOCALE, { ...style, timeZone: 'UTC' });
}

/** A moment as a day in the reader's time zone: `25 Dec 2026`. */
export function formatDay(
  time: number,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(time).toLocaleDateString(LOCALE, style);
}

/** A moment as the reader's own device shows the time: `19:00` or `7:00 PM`. */
export function formatTime(time: number): string {
  return new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' });
}
