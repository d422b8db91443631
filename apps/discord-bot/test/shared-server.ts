import { startTestServer, type TestServer } from '@longrun/api/testing';
import { test as plainTest } from 'vitest';
import { PUBLIC_KEY } from './fake/endpoint.ts';
import { TOKEN } from './fake/gateway.ts';
import { startSwitchboard, type Switchboard } from './fake/switchboard.ts';

/** The real API on workerd, which knows Discord only by a switchboard's address. */
export interface Backend {
  readonly server: TestServer;
  readonly switchboard: Switchboard;
  close(): Promise<void>;
}

/** A Worker without Discord's key leaves all the talking to the gateway bot. */
export async function startBackend(way: string, dailySecret?: string): Promise<Backend> {
  const switchboard = await startSwitchboard();
  const discord =
    way === 'worker'
      ? { publicKey: PUBLIC_KEY, apiUrl: switchboard.apiUrl, token: TOKEN }
      : undefined;
  const server = await startTestServer({ discord, ...(dailySecret && { dailySecret }) });
  return { server, switchboard, close: () => server.close().finally(switchboard.close) };
}

const shared: Record<string, Promise<Backend>> = {};

export function shareBackend(way = 'worker'): Promise<Backend> {
  return (shared[way] ??= startBackend(way));
}

/** Vitest's `test`, which also closes the shared backends once the last file has run. */
export const test = plainTest.extend<{ $worker: { sharedBackend: undefined } }>({
  sharedBackend: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from the pattern.
    async ({}, use) => {
      await use(undefined);
      for (const backend of Object.values(shared)) await (await backend).close();
    },
    { scope: 'worker', auto: true },
  ],
});
