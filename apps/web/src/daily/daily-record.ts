import type { GameRecord } from '@longrun/engine';
import { say } from '@longrun/words/daily';
import { fetchDailyGame } from './daily.ts';
import { nameLocalTime } from './dates.ts';

/** The server keeps a daily's cards until it closes. The error's message is for players. */
export async function fetchDailyRecord(id: string): Promise<GameRecord> {
  const { record, daily } = await fetchDailyGame(id);
  if (record) return record;
  throw new Error(say('daily-review-later', nameLocalTime(Date.parse(daily?.closesAt ?? ''))));
}
