import { createServer } from 'node:net';
import { makeFolder, serveFolder, type ServerOptions } from './folder.ts';
import { waitForLock } from './lock.ts';
import { HOST, type Server } from './runtime.ts';

export { joinLocalServer, type JoinOptions, type LocalApi } from './join.ts';
export type { Server, ServerOptions };

/** Long enough for the bot's glance at the lock, or for a server that is just stopping. */
const START_LOCK_WAIT_MS = 1000;
/** Long enough for the bot to finish starting its server, answer what it was asked, and stop it. */
const HANDOVER_WAIT_MS = 30_000;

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

/**
 * Serves the built Worker on workerd, migrated and ready by the time this resolves. A bot that is
 * serving the folder hands it over.
 */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { port = 8787 } = options;
  await checkPort(port);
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
