import { toRecord, type Game } from '@longrun/engine';
import { database } from '../database.ts';
import type { Env } from '../env.ts';
import type { Player } from '../player/players.ts';
import { newToken, sha256 } from '../token.ts';
import { unknownGame } from './access.ts';
import { enterGame } from '../player/ledger.ts';
import type { Referee } from './referee.ts';
import type { Opening } from './saved-game.ts';
import type { GameState } from './state.ts';

const GAME_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export function refereeOf(env: Env, id: string): DurableObjectStub<Referee> {
  if (!GAME_ID.test(id)) throw unknownGame();
  return env.GAMES.getByName(id);
}

export async function startAnonymousGame(
  env: Env,
  game: Game,
): Promise<GameState & { token: string }> {
  const id = crypto.randomUUID();
  const token = newToken('game');
  const owner = { tokenHash: await sha256(token), playerId: null };
  const state = await refereeOf(env, id).begin({
    id,
    record: toRecord(game),
    ...owner,
    daily: null,
  });
  return { token, ...state };
}

/**
 * Null if the player has been erased, or has this daily already. The game exists before D1 lists it,
 * so every listed game can be resumed or erased; one that loses the race for its row is dropped.
 */
export async function startPlayersGame(
  env: Env,
  player: Player,
  game: Game,
  daily: Opening['daily'],
): Promise<GameState | null> {
  const id = crypto.randomUUID();
  const tokenHash = '';
  const opening = { id, record: toRecord(game), tokenHash, playerId: player.id, daily };
  const referee = refereeOf(env, id);
  const state = await referee.begin(opening);
  const entry = {
    id,
    matchId: id,
    playerId: player.id,
    kind: daily ? 'daily' : 'solo',
    variant: game.setup.variant,
    dailyDate: daily?.date ?? null,
    opening: game,
    retry: false,
  } as const;
  if (await enterGame(await database(env), entry)) return state;
  await referee.erase();
  return null;
}
