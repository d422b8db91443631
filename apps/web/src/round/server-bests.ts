import { readAnswer, api } from '../server/api.ts';
import type { PastRound } from './round-history.ts';

/** The player's best on each course in rounds that the server refereed. */
export async function fetchServerBests(): Promise<PastRound[]> {
  const { best } = await readAnswer(api.players.me.rounds.$get());
  return best.map(({ matchId, course, strokes }) => ({ id: matchId, course, strokes }));
}
