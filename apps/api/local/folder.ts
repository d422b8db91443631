// Serving a data folder, and finding the server that does.
import { rmSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { packagePath } from './bundle.ts';
import { isLocked, type Release } from './lock.ts';
import { launchWorker, type Server } from './runtime.ts';
import { readOrMakeSecret } from './secret.ts';

const ADDRESS_FILE = 'api-url';

export interface ServerOptions {
  /** 8787 by default; 0 picks a free one. */
  readonly port?: number | undefined;
  /** The folder that keeps games, players and secrets. It is made if need be. */
  readonly data: string;
  /** The folder of the built web app. Without it, only the API is served. */
  readonly site?: string | undefined;
  /** In place of the secret kept in the data folder. */
  readonly dailySecret?: string | undefined;
  /** In place of the secret kept in the data folder. */
  readonly botSecret?: string | undefined;
  /** `DISCORD_PUBLIC_KEY`, `DISCORD_TOKEN` and `DISCORD_API_URL`, for HTTP interactions. */
  readonly discord?: Readonly<Record<string, string>> | undefined;
  /** True by default. */
  readonly rateLimits?: boolean | undefined;
  /** Takes each line of the Worker's log. By default they go to standard error. */
  readonly log?: (line: string) => void;
}

/** Returns its absolute path. */
export async function makeFolder(path: string): Promise<string> {
  const data = resolve(path);
  await mkdir(data, { recursive: true, mode: 0o700 }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${data} cannot be made (${code}): set LONGRUN_DATA to another folder.`);
  });
  return data;
}

/** The caller holds `api.lock`, which this releases once the server has closed or failed to start. */
export async function serveFolder(
  options: ServerOptions & { readonly port: number },
  release: Release,
): Promise<Server> {
  const { port, data, site, rateLimits = true, log = console.error } = options;
  const addressFile = join(data, ADDRESS_FILE);
  let server: Server | undefined;
  async function close(): Promise<void> {
    try {
      rmSync(addressFile, { force: true });
      await server?.close();
    } finally {
      release();
    }
  }
  try {
    // A killed server leaves its address behind.
    rmSync(addressFile, { force: true });
    const settings = {
      ...options.discord,
      DAILY_SECRET: options.dailySecret ?? (await readOrMakeSecret(data, 'daily-secret')),
      BOT_SECRET: options.botSecret ?? (await readOrMakeSecret(data, 'bot-secret')),
      LONGRUN_RATE_LIMIT: rateLimits ? 'on' : 'off',
    };
    const script = await readFile(packagePath('dist/worker.js'), 'utf8');
    server = await launchWorker({ script, port, data, site, settings, log });
    await writeFile(addressFile, server.url);
    return { url: server.url, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Null while no server is ready. */
export async function findServerUrl(data: string): Promise<string | null> {
  if (!isLocked(data, 'api.lock')) return null;
  return (await readFile(join(data, ADDRESS_FILE), 'utf8').catch(() => '')) || null;
}
