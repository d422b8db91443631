// Runs a Worker script on workerd with the bindings that wrangler.json gives it on Cloudflare.
import { convertV4MiniflareOptions, Miniflare, type MiniflareOptions } from 'miniflare';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from './bundle.ts';
import { LOOPBACK } from './home-address.ts';
import { migrate } from './migrate.ts';
import { completeRateLimits, type RateLimitBinding } from './rate-limits.ts';
import { assembleSite } from './site.ts';
import { openSolverThreads, type SolverThreads } from './solver-threads.ts';
import { tieWorkerdToProcess } from './watchdog.ts';

tieWorkerdToProcess();

// Each request leaves native objects that only a full collection frees. V8 does not count their
// memory, and left to itself lets hundreds of megabytes of them pile up.
process.env.MINIFLARE_WORKERD_V8_FLAGS ??= '--gc-global';

/** With any flag, workerd compiles two small scripts of its own afresh, and says so at each start. */
const FLAG_NOTICE = 'per-isolate bootstrap compile cache failed its compatibility check';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export interface Server {
  /** Without a closing slash: `http://127.0.0.1:8787`. */
  readonly url: string;
  close(): Promise<void>;
}

interface Launch {
  readonly script: string;
  readonly port: number;
  readonly data: string;
  readonly site: string | undefined;
  readonly settings: Record<string, string>;
  readonly log: (line: string) => void;
  readonly compatibilityFlags?: string[];
  /** Threads of its own by default. They are closed with the server. */
  readonly solver?: SolverThreads | undefined;
}

interface Launched extends Server {
  readonly runtime: Miniflare;
}

interface Config {
  name: string;
  compatibility_date: string;
  assets: { binding: string; run_worker_first: string[] };
  d1_databases: { binding: string; database_name: string }[];
  durable_objects: { bindings: { name: string; class_name: string }[] };
  ratelimits: RateLimitBinding[];
}

const config = JSON.parse(readFileSync(packagePath('wrangler.json'), 'utf8')) as Config;

function makeOptions(launch: Launch, assets: string, solver: SolverThreads): MiniflareOptions {
  return convertV4MiniflareOptions({
    host: LOOPBACK,
    port: launch.port,
    cf: false,
    telemetry: { enabled: false },
    resourcePersistencePath: join(launch.data, 'api'),
    handleStructuredLogs: ({ message }) => {
      if (!message.includes(FLAG_NOTICE)) launch.log(message);
    },
    name: config.name,
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: launch.compatibilityFlags ?? [],
    modules: true,
    script: launch.script,
    bindings: launch.settings,
    serviceBindings: { SOLVER: solver.fetch },
    assets: { ...config.assets, directory: assets, routerConfig: { has_user_worker: true } },
    d1Databases: Object.fromEntries(
      config.d1_databases.map((db) => [db.binding, db.database_name]),
    ),
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map(({ name, class_name }) => [
        name,
        { className: class_name, useSQLite: true },
      ]),
    ),
    ratelimits: Object.fromEntries(
      completeRateLimits(config.ratelimits).map(({ name, ...limit }) => [name, limit]),
    ),
  });
}

/** Miniflare's own signal handlers would exit at once, before its caller had finished its work. */
function startMiniflare(options: MiniflareOptions): Miniflare {
  const before = new Set(STOP_SIGNALS.flatMap((signal) => process.listeners(signal)));
  const runtime = new Miniflare(options);
  for (const signal of STOP_SIGNALS) {
    for (const listener of process.listeners(signal)) {
      if (!before.has(listener)) process.off(signal, listener);
    }
  }
  return runtime;
}

export async function launchWorker(launch: Launch): Promise<Launched> {
  const assets = await mkdtemp(join(tmpdir(), 'longrun-site-'));
  const solver = launch.solver ?? openSolverThreads();
  let runtime: Miniflare | undefined;
  async function close(): Promise<void> {
    await runtime?.dispose().catch(() => undefined);
    await solver.close();
    await rm(assets, { recursive: true, force: true });
  }
  try {
    await assembleSite(launch.site, assets);
    // Migrate on a port that nobody knows, so that no request meets a database without tables.
    runtime = startMiniflare(makeOptions({ ...launch, port: 0 }, assets, solver));
    await migrate(runtime, launch.data);
    if (launch.port !== 0) await runtime.setOptions(makeOptions(launch, assets, solver));
    return { url: (await runtime.ready).origin, close, runtime };
  } catch (error) {
    await close();
    throw error;
  }
}
