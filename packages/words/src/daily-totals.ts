import { DAY_POINTS, DAYS_COUNTED, type Period } from '@longrun/match';
import { say } from './catalogues/en/daily-totals.ts';
import { formatDate } from './dates.ts';

/** `Dailies in December 2026`, from the period's first day. */
export function nameTotals(period: Period, from: string): string {
  const style = period === 'month' ? ({ month: 'long', year: 'numeric' } as const) : undefined;
  return say(`title-${period}`, { when: formatDate(from, style) });
}

export function explainTotals(period: Period): string {
  return say('rule', { most: DAY_POINTS, days: DAYS_COUNTED[period] });
}
