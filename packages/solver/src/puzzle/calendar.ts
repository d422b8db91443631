import { findDayStart, numberDay } from '../daily.ts';
import { numberPuzzle } from './levels.ts';

/** From Sunday to Saturday: the week begins gently on Monday and grows harder. */
const LEVEL_BY_WEEKDAY = [5, 1, 2, 2, 3, 3, 4];

/** The number of a UTC date's puzzle. It needs no secret, so a page can find it offline. */
export function dailyPuzzleNumber(date: string): number {
  const day = numberDay(date);
  const level = LEVEL_BY_WEEKDAY[new Date(findDayStart(day)).getUTCDay()] as number;
  return numberPuzzle(day, level);
}
