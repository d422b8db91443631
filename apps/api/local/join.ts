// How the bot plays through the server of its data folder, whether or not `npm start` is running.
import { setTimeout as sleep } from 'node:timers/promises';
import { findServerUrl, makeFolder, serveFolder, type ServerOptions } from './folder.ts';
import { folderInUse, isLocked, tryLock } from './lock.ts';
import type { Server } from './runtime.ts';
import { readOrMakeSecret } from './secret.ts';

const POLL_MS = 200;
const AFTER_FAILURE_MS = 10_000;
const DRAIN_MS = 5000;
const LONGEST_WAIT_MS = 60_000;

export type JoinOptions = Omit<ServerOptions, 'port' | 'site' | 'discord'>;

export interface LocalApi {
  readonly botSecret: string;
  /**
   * Sends the request's path and query to whichever server has the folder. While the folder changes
   * hands it waits, and it sends a request again if the server stopped before answering.
   */
  fetch(request: Request): Promise<Response>;
  /** Stops the server, if it is this process's. */
  close(): Promise<void>;
}

/** Reads the whole answer, so that a server that stops half way is a failure here. */
async function sendTo(url: string, request: Request, body: ArrayBuffer | null): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const { method, headers, signal } = request;
  const response = await fetch(url + pathname + search, { method, headers, signal, body });
  return new Response(response.body && (await response.arrayBuffer()), response);
}

/**
 * Serves the folder on a free port while nobody else does. `npm start` has a port and a site to
 * serve, so it is given the folder as soon as it asks, and the folder is taken back when it stops.
 */
export async function joinLocalServer(options: JoinOptions): Promise<LocalApi> {
  const data = await makeFolder(options.data);
  const sending = new Set<Promise<Response>>();
  let own: Server | undefined;
  let settling: Promise<string | null> | undefined;
  let closed = false;

  async function stopOwn(): Promise<void> {
    await Promise.race([Promise.allSettled(sending), sleep(DRAIN_MS, null, { ref: false })]);
    await own?.close();
    own = undefined;
  }

  async function takeOrGiveFolder(): Promise<string | null> {
    if (closed) throw new Error('The connection to the local server has been closed.');
    if (isLocked(data, 'start.lock')) {
      if (own) await stopOwn();
    } else if (!own) {
      const release = tryLock(data, 'api.lock');
      if (release) own = await serveFolder({ ...options, data, port: 0 }, release);
    }
    return own?.url ?? findServerUrl(data);
  }

  function settle(): Promise<string | null> {
    return (settling ??= takeOrGiveFolder().finally(() => (settling = undefined)));
  }

  async function waitForServer(deadline: number, signal?: AbortSignal): Promise<string> {
    for (;;) {
      const url = await settle();
      if (url) return url;
      if (performance.now() > deadline) throw folderInUse(data);
      await sleep(POLL_MS, null, { signal });
    }
  }

  async function followLocks(): Promise<void> {
    while (!closed) {
      // The next request meets the same failure, and reports it.
      const wait = await settle().then(
        () => POLL_MS,
        () => AFTER_FAILURE_MS,
      );
      await sleep(wait, null, { ref: false });
    }
  }

  await waitForServer(performance.now() + LONGEST_WAIT_MS);
  void followLocks();
  return {
    botSecret: options.botSecret ?? (await readOrMakeSecret(data, 'bot-secret')),
    async fetch(request) {
      const body = request.body && (await request.arrayBuffer());
      const deadline = performance.now() + LONGEST_WAIT_MS;
      for (;;) {
        const answer = sendTo(await waitForServer(deadline, request.signal), request, body);
        sending.add(answer);
        try {
          return await answer;
        } catch (error) {
          if (request.signal.aborted || performance.now() > deadline) throw error;
        } finally {
          sending.delete(answer);
        }
        await sleep(POLL_MS);
      }
    },
    async close() {
      closed = true;
      await settling?.catch(() => null);
      await stopOwn();
    },
  };
}
