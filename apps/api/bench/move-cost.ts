// One request at a time: a move early and late in a game, beside /health and a bare disk flush.
import assert from 'node:assert/strict';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { spawnServer } from '../testing/process.ts';
import { move, request, type Seat } from './request.ts';
import { inTurn, printTimings, round } from './timing.ts';

const GAMES = 50;
const MOVES_EACH = 20;
const PAGE = new Uint8Array(4096);

/** Drawing and undoing in turn is the way to a long game. */
function nextMoves({ version }: Seat, count: number): string[] {
  return Array.from({ length: count }, (_, n) => ((version + n) % 2 ? 'undo' : 'draw'));
}

async function gamesAt(url: string, version: number, player?: string): Promise<Seat[]> {
  const seats = [];
  for (let deal = 1; deal <= GAMES; deal++) {
    const { id, token } = await request<Seat>(`${url}/v1/games`, { variant: 'golf', deal }, player);
    const seat = { id, token: player ?? token, version: 0 };
    while (seat.version < version) await move(url, seat, nextMoves(seat, 110));
    seats.push(seat);
  }
  return seats;
}

export async function moveCost(folder: string): Promise<void> {
  const { url, stop } = await spawnServer(folder);
  const late = await gamesAt(url, 990);
  const early = await gamesAt(url, 0);
  const { token } = await request<Seat>(`${url}/v1/players`, {});
  const owned = await gamesAt(url, 0, token);
  const moveIn = (seats: Seat[]) => (n: number) => {
    const seat = seats[n % GAMES]!;
    return move(url, seat, nextMoves(seat, 1));
  };
  const file = await open(join(folder, 'flushed'), 'a');
  const timings = await inTurn(GAMES * MOVES_EACH, {
    '/health': () => request(`${url}/health`),
    'moves 1 to 20': moveIn(early),
    'moves 991 to 1,010': moveIn(late),
    'a player’s moves 1 to 20': moveIn(owned),
    'writing and flushing 4 kB': () => file.write(PAGE).then(() => file.datasync()),
  });
  await file.close();
  await stop('SIGTERM');
  assert.ok(late.every(({ version }) => version === 1010));

  printTimings(timings);
  const [health, first, last, own] = Object.values(timings).map((each) => each.percentile(50));
  console.log(`Move 10 ÷ /health: ${round(first! / health!)} (target: at most 3)`);
  console.log(`A player’s move ÷ /health: ${round(own! / health!)} (target: at most 3)`);
  console.log(`Move 1,000 ÷ move 10: ${round(last! / first!)} (target: 1)`);
}
