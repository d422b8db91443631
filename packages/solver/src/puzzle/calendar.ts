import { opensAt } from '../daily.ts';
import { numberPuzzle } from './levels.ts';

const DAY_MS = 86_400_000;
/** From Sunday to Saturday: the week begins gently on Monday and grows harder. */
const LEVEL_BY_WEEKDAY = [5, 1, 2, 2, 3, 3, 4];
/** So that every date from the year 0 has a turn of its own. */
const DAYS_BEFORE_1970 = 719_528;

/** The number of a UTC date's puzzle. It needs no secret, so a page can find it offline. */
export function dailyPuzzleNumber(date: string): number {
  const time = opensAt(date);
  const level = LEVEL_BY_WEEKDAY[new Date(time).getUTCDay()] as number;
  return numberPuzzle(time / DAY_MS + DAYS_BEFORE_1970, level);
}
