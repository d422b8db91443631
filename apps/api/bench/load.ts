// 200 games at once, with the server killed halfway and started again on the same data.
import { newGame, playAll, view, type Move } from '@longrun/engine';
import assert from 'node:assert/strict';
import type { GameState } from '../src/match/game-state.ts';
import { spawnServer } from '../testing/process.ts';
import { playedOut } from './played-out.ts';
import { move, Refused, request, type Seat } from './request.ts';
import { round, Timings } from './timing.ts';

const GAMES = 200;
const HEALTH_EACH = 25;
const VARIANTS = ['tripeaks', 'tripeaks-open', 'golf', 'golf-tripeaks'];

interface Table extends Seat {
  readonly setup: { variant: string; deal: number };
  /** The whole game, worked out beforehand so that the client stays idle while it is timed. */
  readonly moves: readonly Move[];
}

async function openTable(url: string, deal: number): Promise<Table> {
  const setup = { variant: VARIANTS[deal % VARIANTS.length]!, deal };
  const { id, token } = await request<Seat>(`${url}/v1/games`, setup);
  return { id, token, version: 0, setup, moves: playedOut(newGame(setup)).moves };
}

async function measure(work: (timings: Timings) => Promise<unknown>[]): Promise<object> {
  const timings = new Timings();
  const start = performance.now();
  await Promise.all(work(timings));
  const seconds = (performance.now() - start) / 1000;
  return { ...timings.row(), 'a second': round(timings.samples.length / seconds) };
}

function askHealth(url: string): Promise<object> {
  return measure((timings) =>
    Array.from({ length: GAMES }, async () => {
      for (let n = 0; n < HEALTH_EACH; n++) await timings.time(() => request(`${url}/health`));
    }),
  );
}

/** Plays every game to its end or, once `afterMove` has said true, until its connection is cut. */
function playOn(url: string, tables: Table[], afterMove = (): boolean => false): Promise<object> {
  let killed = false;
  return measure((timings) =>
    tables.map(async (table) => {
      try {
        while (table.version < table.moves.length) {
          await timings.time(() => move(url, table, [table.moves[table.version]!]));
          killed ||= afterMove();
        }
      } catch (error) {
        if (!killed || error instanceof Refused) throw error;
      }
    }),
  );
}

/** Returns how many games hold a move whose answer never arrived. */
async function checkTables(url: string, tables: Table[]): Promise<number> {
  let unanswered = 0;
  for (const { id, setup, moves, version } of tables) {
    const found = await request<GameState>(`${url}/v1/games/${id}`);
    assert.ok([version, version + 1].includes(found.version), `Game ${id} lost or gained a move.`);
    assert.deepEqual(found.view, view(playAll(newGame(setup), moves.slice(0, found.version))));
    if (found.record) assert.deepEqual(found.record.moves, moves);
    unanswered += found.version - version;
  }
  return unanswered;
}

export async function load(folder: string): Promise<void> {
  const settings = { LONGRUN_RATE_LIMIT: 'off' };
  const first = await spawnServer(folder, settings);
  const tables = await Promise.all(
    Array.from({ length: GAMES }, (_, n) => openTable(first.url, n + 1)),
  );
  const total = tables.reduce((sum, { moves }) => sum + moves.length, 0);
  const acknowledged = (): number => tables.reduce((sum, { version }) => sum + version, 0);

  await askHealth(first.url);
  const healthBefore = await askHealth(first.url);
  let dying: Promise<unknown> | undefined;
  const movesBefore = await playOn(first.url, tables, () => {
    if (acknowledged() >= total / 2) dying = first.stop('SIGKILL');
    return dying !== undefined;
  });
  await dying;
  const atKill = acknowledged();

  const second = await spawnServer(folder, settings);
  const unanswered = await checkTables(second.url, tables);
  const healthAfter = await askHealth(second.url);
  const movesAfter = await playOn(second.url, tables);
  assert.equal(await checkTables(second.url, tables), 0);
  assert.equal(acknowledged(), total);
  await second.stop('SIGTERM');

  console.table({
    '/health, before the kill': healthBefore,
    'move, before the kill': movesBefore,
    '/health, after the restart': healthAfter,
    'move, after the restart': movesAfter,
  });
  console.log(`All ${atKill} moves acknowledged before the kill were found after it.`);
  console.log(
    `${unanswered} more were stored but unanswered, and sending them again made none twice.`,
  );
  console.log(`All ${GAMES} games ended with exactly the ${total} moves sent.`);
}
