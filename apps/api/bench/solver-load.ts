// Moves and hints while the solver has its worst work, beside the same with the solver idle.
import { formatBoard, newGame, type Move } from '@longrun/engine';
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnServer } from '../testing/process.ts';
import { move, request, type Seat } from './request.ts';
import { round, Timings } from './timing.ts';

const VARIANT = 'golf-relaxed';
const PAUSE_MS = 10;

function drawAndUndo(count: number, from = 0): Move[] {
  return Array.from({ length: count }, (_, n) => ((from + n) % 2 ? 'undo' : 'draw'));
}

/** The cards in order of rank, which gives the solver the most lines to compare. */
function makeSortedBoard(): string {
  const cards = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
  const dealt = formatBoard(newGame({ variant: VARIANT, deal: 1 }));
  return dealt.replace(/\b[2-9ATJQK][CDHS]\b/g, () => cards.shift()!);
}

/** Returns the address of its review. */
async function finishLongGame(url: string, setup: object, moves: number): Promise<string> {
  const seat = await request<Seat>(`${url}/v1/games`, { variant: VARIANT, ...setup });
  await move(url, seat, [...drawAndUndo(moves), 'resign']);
  return `${url}/v1/games/${seat.id}/review`;
}

/** Plays, a move and a hint at a time, for as long as the work lasts. */
async function playDuring(url: string, work: () => Promise<unknown>): Promise<object> {
  const seats = [];
  for (let n = 0; n < 4; n++) {
    seats.push(await request<Seat>(`${url}/v1/games`, { variant: 'tripeaks' }));
  }
  const [whole, moves, health, hints] = [
    new Timings(),
    new Timings(),
    new Timings(),
    new Timings(),
  ];
  const working = whole.time(work);
  const ended = working.then(() => true);
  for (let n = 0; n === 0 || !(await Promise.race([ended, sleep(PAUSE_MS)])); n++) {
    const seat = seats[n % seats.length]!;
    await moves.time(() => move(url, seat, drawAndUndo(1, seat.version)));
    await health.time(() => request(`${url}/health`));
    await hints.time(() => request(`${url}/v1/games/${seat.id}/hint`));
  }
  await working;
  return {
    'work ms': round(whole.percentile(100)),
    moves: moves.samples.length,
    'move p50': round(moves.percentile(50)),
    'move max': round(moves.percentile(100)),
    '/health max': round(health.percentile(100)),
    'hint max': round(hints.percentile(100)),
  };
}

export async function solverLoad(folder: string): Promise<void> {
  const { url, stop } = await spawnServer(folder, { LONGRUN_RATE_LIMIT: 'off' });
  const board = makeSortedBoard();
  const sorted = await finishLongGame(url, { board }, 2000);
  const shorter = await finishLongGame(url, { deal: 1 }, 1940);
  const longer = await finishLongGame(url, { deal: 1 }, 1970);
  async function findPar(setup: object): Promise<void> {
    const asked = { variant: VARIANT, goal: 'score', ...setup };
    assert.ok((await request<{ moves: Move[] }>(`${url}/v1/solve`, asked)).moves.length > 0);
  }
  const tenPars = () => Promise.all(Array.from({ length: 10 }, (_, n) => findPar({ deal: n + 1 })));
  const cases = {
    'warming up': () => sleep(1000),
    'nothing (baseline)': () => sleep(2000),
    'review: sorted, 1,000 draws and undos': () => request(sorted),
    'the same review again': () => request(sorted),
    'review at 1,940 moves': () => request(shorter),
    'review at 1,970 moves': () => request(longer),
    'ten pars at once': tenPars,
    'the same ten again': tenPars,
    'par: sorted, after 1,900 moves': () => findPar({ board, moves: drawAndUndo(1900) }),
  };
  const rows: Record<string, object> = {};
  for (const [name, work] of Object.entries(cases)) rows[name] = await playDuring(url, work);
  await stop('SIGTERM');
  console.table(rows);
  console.log('Times are in ms. Target: no move over 100.');
}
