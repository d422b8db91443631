import { startTestServer, type TestServer } from '@longrun/api/testing';
import { test as plainTest } from 'vitest';
import { PUBLIC_KEY } from './fake/endpoint.ts';
import { startSwitchboard, type Switchboard } from './fake/switchboard.ts';

/** The real API on workerd, which knows Discord only by a switchboard's address. */
export interface Backend {
  readonly server: TestServer;
  readonly switchboard: Switchboard;
  close(): Promise<void>;
}

export async function startBackend(dailySecret?: string): Promise<Backend> {
  const switchboard = await startSwitchboard();
  const discord = { publicKey: PUBLIC_KEY, apiUrl: switchboard.apiUrl };
  const server = await startTestServer({ discord, ...(dailySecret && { dailySecret }) });
  return { server, switchboard, close: () => server.close().finally(switchboard.close) };
}

let shared: Promise<Backend> | undefined;

export function shareBackend(): Promise<Backend> {
  return (shared ??= startBackend());
}

/** Vitest's `test`, which also closes the shared backend once the last file has run. */
export const test = plainTest.extend<{ $worker: { sharedBackend: undefined } }>({
  sharedBackend: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from the pattern.
    async ({}, use) => {
      await use(undefined);
      await (await shared)?.close();
    },
    { scope: 'worker', auto: true },
  ],
});
