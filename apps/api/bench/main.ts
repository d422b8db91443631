import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { hintLoop } from './hint-loop.ts';
import { leaderboard } from './leaderboard.ts';
import { load } from './load.ts';
import { moveCost } from './move-cost.ts';
import { races } from './races.ts';
import { profile } from './profile.ts';
import { roundCost } from './round-cost.ts';
import { routes } from './routes.ts';
import { solverLoad } from './solver-load.ts';

const PARTS = new Map(
  Object.entries({
    load,
    move: moveCost,
    races,
    round: roundCost,
    solver: solverLoad,
    hints: hintLoop,
    leaderboard,
    profile,
    routes,
  }),
);
const MOST_MS = 600_000;

const asked = process.argv.slice(2).filter((arg) => arg !== '--');
if (!asked.every((name) => PARTS.has(name))) {
  console.error(`Name any of ${[...PARTS.keys()].join(', ')}, or nothing to run them all.`);
  process.exit(1);
}

// Exiting, unlike dying of the signal, also ends the servers that were started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
setTimeout(() => {
  throw new Error('The benchmark ran for ten minutes, and was stopped.');
}, MOST_MS).unref();

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : PARTS.keys()) {
  const folder = await mkdtemp(join(tmpdir(), 'longrun-bench-'));
  try {
    console.log(`\n${name}`);
    await PARTS.get(name)!(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
