// 0.1.0 kept a daily's unconfirmed moves under `unsent.<variant>`, without the game's state.
import * as v from 'valibot';
import { isRefused } from '../server/failure.ts';
import { keepGame, loadKeptGame, MovesSchema } from '../server/kept-game.ts';
import { sendMoves } from '../server/move-sender.ts';
import { readStored, removeStored, listStoredKeys } from '../storage/local.ts';
import { CountSchema } from '../storage/schemas.ts';
import { fetchDailyGame } from './daily.ts';

const START = 'unsent.';
const UnsentSchema = v.object({ gameId: v.string(), after: CountSchema, moves: MovesSchema });

async function adoptMoves(key: string): Promise<void> {
  const unsent = readStored(key, (data) => v.parse(UnsentSchema, data));
  if (!unsent) return;
  const state = await fetchDailyGame(unsent.gameId).catch((error: unknown) => {
    if (isRefused(error, 'unknown-game') || isRefused(error, 'wrong-token')) return null;
    throw error;
  });
  // Another call or another tab may have got here first.
  if (!listStoredKeys(START).includes(key)) return;
  // One move at a time was under way, so at most one can have arrived unheard of.
  const arrived = (state?.version ?? Infinity) - unsent.after;
  if (state && arrived <= 1 && !loadKeptGame(state.id)?.moves.length)
    keepGame({ route: 'games', state, moves: unsent.moves.slice(arrived), made: [] });
  removeStored(key);
  void sendMoves(unsent.gameId);
}

export function hasOldMoves(): boolean {
  return listStoredKeys(START).length > 0;
}

/** Hands them to the sender. Their key stays until they are kept in the new form. */
export async function adoptOldMoves(): Promise<void> {
  await Promise.all(listStoredKeys(START).map(adoptMoves));
}
