// Challenges as the API gives them, and which of them a player has met.
import { fromRecord, view, type GameRecord, type View } from '@longrun/engine';
import { listMetChallenges } from '@longrun/match';
import type { Challenge } from '@longrun/solver';
import { nameGoal } from '@longrun/words';
import { database, transact } from '../database.ts';
import type { Env } from '../env.ts';
import type { Player } from '../player/players.ts';
import { askSolver } from '../solver/ask.ts';

export interface ShownChallenge extends Omit<Challenge, 'game'> {
  readonly description: string;
  readonly record: GameRecord;
  readonly view: View;
  readonly met: boolean | null;
}

/** The row of a game from a device has its player's id and a slash before the game's own. */
const TRIES = `SELECT substr(game_id, instr(game_id, 'challenge.')) AS id, record FROM history
  WHERE player_id = ?1 AND record NOTNULL
    AND EXISTS (SELECT 1 FROM json_each(?2) WHERE instr(game_id, value))`;

async function listMet(env: Env, player: Player, numbers: readonly number[]): Promise<number[]> {
  const starts = JSON.stringify(numbers.map((number) => `challenge.${number}.`));
  type Row = { id: string; record: string };
  const [rows = []] = await transact<Row>(await database(env), [TRIES], player.id, starts);
  const games = rows.map(({ id, record }) => ({ id, record: JSON.parse(record) as GameRecord }));
  return listMetChallenges(games).map(({ number }) => number);
}

export async function showChallenges(
  env: Env,
  numbers: readonly number[],
  player: Player | null,
): Promise<ShownChallenge[]> {
  const [met, made] = await Promise.all([
    player && listMet(env, player, numbers),
    Promise.all(numbers.map((number) => askSolver(env, 'challenge', number))),
  ]);
  return made.map((one) => ({
    ...one,
    description: nameGoal(one.record, one.goal),
    view: view(fromRecord(one.record)),
    met: met && met.includes(one.number),
  }));
}
