// 20 races of 10 at one move a second each, with every racer's socket open.
import type { MatchView } from '@longrun/match';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { spawnServer } from '../testing/process.ts';
import { request } from './request.ts';
import { round, Timings } from './timing.ts';

const RACES = 20;
const SEATS = 10;
const WAVES = 10;
const MOVES_EACH = 12;
const PAUSE_MS = 1000;

interface Race {
  readonly path: string;
  readonly tokens: readonly string[];
  readonly sockets: readonly WebSocket[];
  /** By revision: when each socket heard of it. */
  readonly heard: Map<number, number[]>;
}

async function openRace(url: string, tokens: readonly string[]): Promise<Race> {
  const { id } = await request<MatchView>(`${url}/v1/matches`, { kind: 'race' }, tokens[0]);
  const path = `${url}/v1/matches/${id}`;
  for (const token of tokens.slice(1)) await request(`${path}/join`, {}, token);
  const heard = new Map<number, number[]>();
  const sockets = tokens.map(() => new WebSocket(`${path.replace('http', 'ws')}/live`));
  for (const socket of sockets) {
    socket.addEventListener('message', ({ data }) => {
      const revision = Number(/"revision":(\d+)/.exec(data)![1]);
      heard.set(revision, [...(heard.get(revision) ?? []), performance.now()]);
    });
  }
  await Promise.all(sockets.map((socket) => once(socket, 'message')));
  await request(`${path}/start`, {}, tokens[0]);
  return { path, tokens, sockets, heard };
}

/** Gives the revision that each move made, and when the move was sent. */
async function playSeat(race: Race, token: string, delay: number): Promise<[number, number][]> {
  const start = performance.now() + delay;
  let seen = await request<MatchView>(race.path, undefined, token);
  const sent: [number, number][] = [];
  for (let n = 0; n <= MOVES_EACH; n++) {
    await setTimeout(Math.max(0, start + n * PAUSE_MS - performance.now()));
    const moves = [n < MOVES_EACH ? seen.view!.legalMoves[0]! : 'resign'];
    const at = performance.now();
    seen = await request<MatchView>(`${race.path}/moves`, { version: seen.version, moves }, token);
    if (n < MOVES_EACH) sent.push([seen.revision, at]);
  }
  return sent;
}

/** The time from sending each move until the last of its race's sockets has it. */
async function runWave(url: string, players: readonly string[][]): Promise<Timings> {
  const races = [];
  for (const tokens of players) races.push(await openRace(url, tokens));
  const played = await Promise.all(
    races.map(async (race, r) => {
      const delay = (seat: number): number => ((seat * RACES + r) * PAUSE_MS) / (RACES * SEATS);
      const seats = race.tokens.map((token, seat) => playSeat(race, token, 500 + delay(seat)));
      return { race, sent: (await Promise.all(seats)).flat() };
    }),
  );
  const timings = new Timings();
  for (const { race, sent } of played) {
    for (const [revision, at] of sent) {
      const times = race.heard.get(revision) ?? [];
      assert.equal(times.length, SEATS, 'A socket missed a move.');
      timings.samples.push(Math.max(...times) - at);
    }
    assert.equal((await request<MatchView>(race.path)).status, 'over');
    for (const socket of race.sockets) socket.close();
  }
  return timings;
}

async function askHealth(url: string): Promise<Timings> {
  const timings = new Timings();
  const asked = Array.from({ length: RACES * SEATS * 5 }, async (_, n) => {
    await setTimeout((n * PAUSE_MS) / (RACES * SEATS));
    await timings.time(() => request(`${url}/health`));
  });
  await Promise.all(asked);
  return timings;
}

function measureWorkerd(group: number): number {
  const lines = execFileSync('ps', ['-A', '-o', 'pgid=,rss=,comm='], { encoding: 'utf8' });
  const rows = lines.split('\n').map((line) => line.trim().split(/\s+/));
  const own = rows.filter(([id, , name]) => Number(id) === group && name?.includes('workerd'));
  return Math.round(own.reduce((sum, [, kB]) => sum + Number(kB), 0) / 1024);
}

function summarize(timings: Timings): object {
  const [p50, p95] = [50, 95].map((percent) => round(timings.percentile(percent)));
  return { count: timings.samples.length, 'p50 ms': p50, 'p95 ms': p95 };
}

export async function races(folder: string): Promise<void> {
  const { url, pid, stop } = await spawnServer(folder, { LONGRUN_RATE_LIMIT: 'off' });
  const newPlayer = async () => (await request<{ token: string }>(`${url}/v1/players`, {})).token;
  const players = [];
  while (players.length < RACES)
    players.push(await Promise.all(Array.from({ length: SEATS }, newPlayer)));

  const rows: Record<string, object> = {
    '/health at the same rate': summarize(await askHealth(url)),
  };
  for (let wave = 1; wave <= WAVES; wave++) {
    const timings = await runWave(url, players);
    rows[`races ${(wave - 1) * RACES + 1} to ${wave * RACES}`] = {
      ...summarize(timings),
      'workerd MB': measureWorkerd(pid),
    };
  }
  await stop('SIGTERM');
  console.table(rows);
}
