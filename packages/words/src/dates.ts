import { currentLocale, currentTranslation, ENGLISH } from './translation.ts';

/** A calendar date such as a daily's, the same in every time zone: `25 December 2026`. */
export function formatDate(
  date: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  return new Date(date).toLocaleDateString(currentLocale(), { ...style, timeZone: 'UTC' });
}

/** A moment as a day in the reader's time zone: `25 Dec 2026`. */
export function formatDay(
  time: number,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(time).toLocaleDateString(currentLocale(), style);
}

/** A moment as a time of day. English has both `19:00` and `7:00 PM`, so there the device decides. */
export function formatTime(time: number): string {
  const locale = currentTranslation() === ENGLISH ? undefined : currentLocale();
  return new Date(time).toLocaleTimeString(locale, { timeStyle: 'short' });
}
