// The hint loop as the guide of 0.1.0 printed it, which never retries, with the rate limits on.
import type { GameState } from '../src/match/game-state.ts';
import { spawnServer } from '../testing/process.ts';
import { move, request, type Seat } from './request.ts';
import { round } from './timing.ts';

const GAMES = 100;

/** Returns the number of moves. A refusal is thrown. */
async function playByHints(url: string): Promise<number> {
  const wanted = { variant: 'golf', winnable: true };
  const seat = await request<Seat & GameState>(`${url}/v1/games`, wanted);
  let game: GameState = seat;
  while (!game.result) {
    const hint = await request<{ move: string | null }>(`${url}/v1/games/${seat.id}/hint`);
    game = await move(url, seat, [hint.move ?? 'resign']);
  }
  return seat.version;
}

export async function hintLoop(folder: string): Promise<void> {
  const { url, stop } = await spawnServer(folder);
  const start = performance.now();
  let moves = 0;
  for (let played = 0; played < GAMES; played++) moves += await playByHints(url);
  const seconds = round((performance.now() - start) / 1000);
  await stop('SIGTERM');
  console.log(
    `${GAMES} games, ${moves} moves and as many hints in ${seconds} s; none was refused.`,
  );
}
