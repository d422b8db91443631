import { mkdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { packagePath } from './bundle.ts';
import { lockFolder } from './lock.ts';
import { HOST, launchWorker, type Server } from './runtime.ts';
import { keepSecret } from './secret.ts';

export type { Server };

export interface ServerOptions {
  /** 8787 by default; 0 picks a free one. */
  readonly port?: number | undefined;
  /** The folder that keeps games, players and the daily secret. It is made if need be. */
  readonly data: string;
  /** The folder of the built web app. Without it, only the API is served. */
  readonly site?: string | undefined;
  /** In place of the secret kept in the data folder. */
  readonly dailySecret?: string | undefined;
  /** `DISCORD_PUBLIC_KEY`, `DISCORD_TOKEN` and `DISCORD_API_URL`, for HTTP interactions. */
  readonly discord?: Readonly<Record<string, string>> | undefined;
  /** True by default. */
  readonly rateLimits?: boolean | undefined;
  /** Takes each line of the Worker's log. By default they go to standard error. */
  readonly log?: (line: string) => void;
}

function checkPort(port: number): Promise<void> {
  return new Promise((done, fail) => {
    const probe = createServer();
    probe.once('error', ({ code }: NodeJS.ErrnoException) => {
      const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
      fail(
        new Error(
          `Port ${port} ${cause}: choose another, as in PORT=${port === 8080 ? 8081 : 8080} npm start.`,
        ),
      );
    });
    probe.listen(port, HOST, () => probe.close(() => done()));
  });
}

/** Serves the built Worker on workerd, migrated and ready by the time this resolves. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { port = 8787, site, rateLimits = true, log = console.error } = options;
  const data = resolve(options.data);
  await checkPort(port);
  await mkdir(data, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${data} cannot be made (${code}): set LONGRUN_DATA to another folder.`);
  });
  const release = lockFolder(data);
  try {
    const settings = {
      DAILY_SECRET: options.dailySecret ?? (await keepSecret(data, 'daily-secret')),
      BOT_SECRET: await keepSecret(data, 'bot-secret'),
      ...options.discord,
      LONGRUN_RATE_LIMIT: rateLimits ? 'on' : 'off',
    };
    const script = await readFile(packagePath('dist/worker.js'), 'utf8');
    const server = await launchWorker({ script, port, data, site, settings, log });
    return { url: server.url, close: () => server.close().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
