import type { GameRecord } from '@longrun/engine';
import { asPlayer } from '../player/player.ts';
import { answerTo, api } from '../server/api.ts';

/** The server keeps a daily's cards until it closes. The error's message is for players. */
export async function fetchDailyRecord(id: string): Promise<GameRecord> {
  const param = { id: encodeURIComponent(id) };
  const { record } = await answerTo(api.games[':id'].$get({ param }, asPlayer()));
  if (record) return record;
  throw new Error('A daily can be reviewed once it has closed, at 01:00 UTC on the next day.');
}
