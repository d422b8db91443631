import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { makeFolder, serveFolder, type ServerOptions } from './folder.ts';
import { foreignHost, listHomeAddresses, LOOPBACK } from './home-address.ts';
import { openHomeProxy } from './home-proxy.ts';
import { waitForLock } from './lock.ts';
import type { Server } from './runtime.ts';

export { joinLocalServer, type JoinOptions, type LocalApi } from './join.ts';
export type { Server, ServerOptions };

const DEFAULT_PORT = 8787;
/** Long enough for the bot to check the lock, or for a server that is just stopping. */
const START_LOCK_WAIT_MS = 1000;
/** Long enough for the bot to finish starting its server, answer what it was asked, and stop it. */
const HANDOVER_WAIT_MS = 30_000;

function checkPort(port: number, host: string): Promise<void> {
  return new Promise((done, fail) => {
    const probe = createServer();
    probe.once('error', ({ code }: NodeJS.ErrnoException) => {
      if (code === 'EADDRNOTAVAIL' || code === 'EAFNOSUPPORT') return fail(foreignHost(host));
      const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
      const example = `PORT=${port === 8080 ? 8081 : 8080} npm start`;
      fail(new Error(`Port ${port} ${cause}: choose another, as in ${example}.`));
    });
    probe.listen(port, host, () => probe.close(() => done()));
  });
}

/**
 * Serves the built Worker on workerd, migrated and ready by the time this resolves. A bot that is
 * serving the folder hands it over.
 */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { port = DEFAULT_PORT } = options;
  await checkPort(port, LOOPBACK);
  const data = await makeFolder(options.data);
  const releaseStart = await waitForLock(data, 'start.lock', START_LOCK_WAIT_MS);
  try {
    const release = await waitForLock(data, 'api.lock', HANDOVER_WAIT_MS);
    const server = await serveFolder({ ...options, data, port }, release);
    return { url: server.url, close: () => server.close().finally(releaseStart) };
  } catch (error) {
    releaseStart();
    throw error;
  }
}

/** As `startServer`, and open to the network at `host` as well. */
export async function startHomeServer(host: string, options: ServerOptions): Promise<Server> {
  const { port = DEFAULT_PORT } = options;
  for (const address of [host, LOOPBACK]) await checkPort(port, address);
  const server = await startServer({ ...options, port: 0 });
  try {
    const findHomeAddress = () => listHomeAddresses(host, networkInterfaces())[0];
    const proxy = await openHomeProxy({ target: server.url, host, port, findHomeAddress });
    return { url: proxy.url, close: () => proxy.close().finally(() => server.close()) };
  } catch (error) {
    await server.close();
    throw error;
  }
}
