import { newGame, type Game, type VariantId } from '@longrun/engine';
import { dailyDeal, dailyOptions } from '@longrun/solver';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { startTestServer, TEST_SECRET } from '../testing/server.ts';
import type { TestServer, TestServerOptions } from '../testing/server.ts';
import { connect, type Client } from './client.ts';

export type Api = Client & TestServer;

/** For `expect.poll`, while an alarm does its work. */
export const PATIENCE = { timeout: 60_000, interval: 100 };

type AtEnd = (close: () => Promise<void>) => void;

async function startApi(options: TestServerOptions, atEnd: AtEnd): Promise<Api> {
  const server = await startTestServer(options);
  atEnd(() => server.close());
  return { ...server, ...(await connect(server.url)) };
}

let shared: Promise<Api> | undefined;

/** A server for all the tests of a file. Those without rate limits are one, emptied for each file. */
export async function useApi(
  options: Pick<TestServerOptions, 'now' | 'rateLimits'> = {},
): Promise<Api> {
  if (options.rateLimits) return startApi(options, afterAll);
  // It ends with the process.
  const api = await (shared ??= startApi({}, () => undefined));
  await api.reset(options.now);
  return api;
}

/** A server for this test alone, which may close it early. */
export function ownApi(options: TestServerOptions = {}): Promise<Api> {
  return startApi(options, onTestFinished);
}

export async function ownFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'longrun-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** A daily with its hidden cards, worked out from the secret and not asked of the server. */
export async function dailyGame(variant: VariantId, date: string): Promise<Game> {
  const deal = await dailyDeal(TEST_SECRET, variant, date);
  return newGame({ variant, deal, ...dailyOptions(variant) });
}
