import { dailyDate, findDayStart, numberDay } from '../daily.ts';
import type { Difficulty } from '../difficulty.ts';

const LEVELS: readonly Difficulty[] = ['easy', 'medium', 'hard'];
const PER_DAY = 3;
/** Smaller numbers are just numbers: nobody means a day in antiquity by challenge 7. */
const [FIRST_DAY, LAST_DAY] = [Date.UTC(2000, 0, 1), Date.UTC(9999, 11, 31)];

/** The numbers of a UTC date's three challenges, easy to hard. They need no secret. */
export function dailyChallengeNumbers(date: string): number[] {
  const first = numberDay(date) * PER_DAY + 1;
  return [first, first + 1, first + 2];
}

/** A challenge's level, and the date from the year 2000 on that has it, without making it. */
export function locateChallenge(number: number): { level: Difficulty; date: string | null } {
  const time = findDayStart(Math.floor((number - 1) / PER_DAY));
  const date = time >= FIRST_DAY && time <= LAST_DAY ? dailyDate(time) : null;
  return { level: LEVELS[(number - 1) % PER_DAY] as Difficulty, date };
}
