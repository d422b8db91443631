import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../local/bundle.ts';
import { migrate } from '../local/migrate.ts';
import { launchWorker, type Server } from '../local/runtime.ts';
import { openSolverThreads, type SolverThreads } from '../local/solver-threads.ts';

type Time = number | string;
type Stored = Record<string, unknown>;

export interface TestServerOptions {
  /** A free one by default. */
  readonly port?: number;
  /** By default a new folder, which `close` removes. */
  readonly data?: string;
  /** The folder of the built web app. */
  readonly site?: string;
  /** `TEST_SECRET` by default; null for a server without one. */
  readonly dailySecret?: string | null;
  /** `TEST_BOT_SECRET` by default; null for a server without one. */
  readonly botSecret?: string | null;
  /** Turns on HTTP interactions. The address is needed, so that no test reaches the real Discord. */
  readonly discord?: {
    readonly publicKey: string;
    readonly apiUrl: string;
    readonly token?: string;
  };
  /** False by default. */
  readonly rateLimits?: boolean;
  /** For a test that fills the solver's queues, which servers otherwise share. */
  readonly ownSolver?: boolean;
  /** Where the clock starts, in epoch milliseconds or as an ISO time. It runs on from there. */
  readonly now?: Time;
}

export interface TestServer extends Server {
  /** Every line that the Worker has logged. */
  readonly log: readonly string[];
  /** Makes it as a new server, with no data and no log, for a fraction of the work of starting one. */
  reset(now?: Time): Promise<void>;
  /** Sets the clock, which runs on. Alarms now due fire shortly after, unless `alarms` is false. */
  setClock(now: Time, options?: { alarms?: boolean }): Promise<void>;
  /** Waits for the work that Discord's interactions do after their responses. So does `setClock`. */
  waitUntilIdle(): Promise<void>;
  /** How often a match's object has been brought into memory. Asking does not wake it. */
  countWakings(id: string): Promise<number>;
  /** Takes a match's object out of memory, as idleness does. Fails if something keeps it awake. */
  putToSleep(id: string): Promise<void>;
  /** Runs SQL on D1. */
  sql<Row = Stored>(sql: string, ...values: unknown[]): Promise<Row[]>;
  /** Runs SQL on D1, and gives the number of rows that it had to read. */
  rowsRead(sql: string, ...values: unknown[]): Promise<number>;
  /** What a Durable Object stores, after writing the keys in `put` and, if asked, running its alarm. */
  storage(
    binding: 'GAMES' | 'ERASERS' | 'DEALERS',
    name: string,
    /** `lacks` takes a method from a referee, as if it ran older code. */
    options?: { put?: Stored; wake?: boolean; lacks?: string },
  ): Promise<Stored>;
}

export const TEST_SECRET = 'a secret for tests';
export const TEST_BOT_SECRET = 'a-bot-secret-for-tests';

let script: Promise<string> | undefined;
let threads: SolverThreads | undefined;

/** New threads must load and compile the solver again. Idle ones keep no process alive. */
function shareSolver(): SolverThreads {
  threads ??= openSolverThreads();
  return { fetch: threads.fetch, close: () => Promise.resolve() };
}

/** The Worker on workerd, as `npm start` runs it, but with its clock and storage in the test's hands. */
export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const { port = 0, site, dailySecret = TEST_SECRET, rateLimits = false, now } = options;
  const { botSecret = TEST_BOT_SECRET, discord } = options;
  const data = options.data ?? (await mkdtemp(join(tmpdir(), 'longrun-data-')));
  const log: string[] = [];
  const server = await launchWorker({
    script: await (script ??= bundle('testing/worker.ts')),
    port,
    data,
    site,
    settings: {
      ...(dailySecret !== null && { DAILY_SECRET: dailySecret }),
      ...(botSecret !== null && { BOT_SECRET: botSecret }),
      ...(discord?.token && { DISCORD_TOKEN: discord.token }),
      LONGRUN_RATE_LIMIT: rateLimits ? 'on' : 'off',
      CLOCK_OFFSET: String(now === undefined ? 0 : new Date(now).getTime() - Date.now()),
      ...(discord && { DISCORD_PUBLIC_KEY: discord.publicKey, DISCORD_API_URL: discord.apiUrl }),
    },
    log: (line) => log.push(line),
    compatibilityFlags: ['unsafe_module'],
    solver: options.ownSolver ? undefined : shareSolver(),
  });

  async function order<Answer>(body: object): Promise<Answer> {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`${server.url}/v1/testing`, request);
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Answer;
  }

  return {
    url: server.url,
    log,
    async reset(time = Date.now()) {
      await order({ erase: true });
      await migrate(server.runtime, data);
      await order({ now: new Date(time).getTime(), alarms: false });
      log.length = 0;
    },
    setClock: (time, { alarms = true } = {}) => order({ now: new Date(time).getTime(), alarms }),
    waitUntilIdle: () => order({ idle: true }),
    countWakings: (id) => order({ wakings: id }),
    putToSleep: (name) =>
      server.runtime.unsafeEvictDurableObject('longrun', 'Referee', {
        name,
        webSockets: 'hibernate',
      }),
    sql: async <Row>(sql: string, ...values: unknown[]) =>
      (await order<{ results: Row[] }>({ sql, values })).results,
    rowsRead: async (sql, ...values) =>
      (await order<{ meta: { rows_read: number } }>({ sql, values })).meta.rows_read,
    storage: (binding, name, { put = {}, wake = false, lacks } = {}) =>
      order({ binding, name, put, wake, lacks }),
    async close() {
      await server.close();
      if (options.data === undefined) await rm(data, { recursive: true, force: true });
    },
  };
}
