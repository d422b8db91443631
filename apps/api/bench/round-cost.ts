// One request at a time: a move in a round of ten, early and late, beside one in a race of ten.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_SEATS, type MatchView } from '@longrun/match';
import { spawnServer } from '../testing/process.ts';
import { request } from './request.ts';
import { inTurn, printTimings, round } from './timing.ts';

const MOVES = 400;
/** Drawing and undoing in turn makes each earlier hole as long as a played one. */
const WHOLE_HOLE = [...Array.from({ length: 40 }, (_, n) => (n % 2 ? 'undo' : 'draw')), 'resign'];

/** Seats ten and takes them all to a hole. Gives the function that makes their n-th move. */
async function prepare(url: string, kind: string, hole: number) {
  const tokens: string[] = [];
  while (tokens.length < MAX_SEATS)
    tokens.push((await request<{ token: string }>(`${url}/v1/players`, {})).token);
  const { id } = await request<MatchView>(`${url}/v1/matches`, { kind }, tokens[0]);
  const path = `${url}/v1/matches/${id}`;
  for (const token of tokens) await request(`${path}/join`, {}, token);
  await request(`${path}/start`, {}, tokens[0]);
  const versions = tokens.map(() => 0);
  const move = async (seat: number, moves: string[]): Promise<MatchView> => {
    const body = { version: versions[seat], moves };
    const match = await request<MatchView>(`${path}/moves`, body, tokens[seat]);
    versions[seat] = match.version!;
    return match;
  };
  for (let passed = 1; passed < hole; passed++)
    for (const seat of tokens.keys()) await move(seat, WHOLE_HOLE);
  return async (n: number): Promise<void> => {
    const match = await move(n % MAX_SEATS, [Math.floor(n / MAX_SEATS) % 2 ? 'undo' : 'draw']);
    assert.equal(match.round?.hole ?? 1, hole);
  };
}

export async function roundCost(folder: string): Promise<void> {
  const { url, stop } = await spawnServer(folder);
  const works = {
    race: await prepare(url, 'race', 1),
    'round, hole 1': await prepare(url, 'round', 1),
    'round, hole 9': await prepare(url, 'round', 9),
  };
  // The solver is still marking the holes that have been reached.
  await sleep(10_000);
  const timings = await inTurn(MOVES, works);
  await stop('SIGTERM');
  printTimings(timings);
  const [race, ...holes] = Object.values(timings).map((each) => each.percentile(50));
  console.log(`Holes 1 and 9 ÷ race: ${holes.map((time) => round(time / race!)).join(', ')}`);
}
