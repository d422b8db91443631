// What the page asks the server about the weekly round.
import { findWeek, WEEK_MS, weekOpensAt, type MatchView } from '@longrun/match';
import { formatDate, formatDay, formatTime } from '@longrun/words';
import { say } from '@longrun/words/weekly';
import type { InferResponseType } from 'hono/client';
import { actAsPlayer, findPlayer, retryWithoutToken } from '../player/player.ts';
import { readAnswer, api } from '../server/api.ts';

export type Weekly = InferResponseType<typeof api.weekly.$get, 200>;
export type WeeklyBoard = InferResponseType<typeof api.weekly.leaderboard.$get, 200>;

const PAGE = 10;

/** A week's round as this player stands in it; this week's unless one is given. It starts nothing. */
export async function fetchWeekly(week?: string): Promise<Weekly> {
  await findPlayer();
  return retryWithoutToken(() => readAnswer(api.weekly.$get({ query: { week } })));
}

export function fetchWeeklyBoard({ week }: Weekly, after?: string): Promise<WeeklyBoard> {
  const query = { week, limit: PAGE, after };
  return retryWithoutToken(() => readAnswer(api.weekly.leaderboard.$get({ query })));
}

/** Spends the player's one attempt at this week's round, or gives it if it has begun. */
export function startWeekly(): Promise<MatchView> {
  return actAsPlayer(() => readAnswer(api.weekly.rounds.$post()));
}

export function addWeeks({ week }: Weekly, count: number): string {
  return findWeek(weekOpensAt(week) + count * WEEK_MS);
}

export function isThisWeek({ week, now }: Weekly): boolean {
  return week === findWeek(Date.parse(now));
}

export function nameWeek({ week }: Weekly): string {
  const monday = new Date(weekOpensAt(week)).toISOString();
  return say('week', { date: formatDate(monday, { dateStyle: 'medium' }) });
}

/** By the player's own clock. */
export function describeClosing({ closesAt }: { closesAt: string }): { day: string; time: string } {
  const at = Date.parse(closesAt);
  return {
    day: formatDay(at, { weekday: 'long', day: 'numeric', month: 'long' }),
    time: formatTime(at),
  };
}
