// This browser's player on the server. One is made only for a daily, a link or a backup.
import type { InferResponseType } from 'hono/client';
import { readAnswer, api } from '../server/api.ts';
import { isRefused } from '../server/failure.ts';
import { leavePlayer, readToken, saveToken } from './identity.ts';
import { isKnownToServer, startBackgroundWork } from './start-up.ts';
import { changeSyncState } from './sync-state.ts';

export type Profile = InferResponseType<typeof api.players.me.$get, 200>;

let returning: Promise<void> | undefined;
let making: Promise<void> | undefined;

/** The server's cookie outlives what scripts store, which Safari erases after a week away. */
export async function renewCookie(): Promise<void> {
  await readAnswer(api.browser.$post());
}

async function takeToken(token: string): Promise<void> {
  saveToken(token);
  // The token works without the cookie, and the next visit sets that.
  await renewCookie().catch(() => undefined);
  void startBackgroundWork();
}

async function returnByCookie(): Promise<void> {
  const answer = await readAnswer(api.browser.token.$post()).catch((error: unknown) => {
    if (isRefused(error, 'unknown-token')) return null;
    throw error;
  });
  if (answer && 'token' in answer && readToken() === null) await takeToken(answer.token);
}

/** Whether this browser has a player. If its storage was erased, the server may still know it. */
export async function findPlayer(): Promise<boolean> {
  if (readToken() === null && isKnownToServer()) {
    returning ??= returnByCookie().finally(() => (returning = undefined));
    await returning;
  }
  return readToken() !== null;
}

async function makePlayer(): Promise<void> {
  const { token } = await readAnswer(api.players.$post({ json: {} }));
  // Another tab may have made one meanwhile, and begun a game with it.
  if (readToken() !== null) return;
  await takeToken(token);
}

/** Repeats the work without the token if the server no longer knows it. */
export async function retryWithoutToken<Result>(work: () => Promise<Result>): Promise<Result> {
  return work().catch((error: unknown) => {
    if (isRefused(error, 'unknown-token')) return work();
    throw error;
  });
}

/** Does work that needs a player, making one if there is none. */
export function actAsPlayer<Result>(work: () => Promise<Result>): Promise<Result> {
  return retryWithoutToken(async () => {
    if (!(await findPlayer())) {
      making ??= makePlayer().finally(() => (making = undefined));
      await making;
    }
    return work();
  });
}

/** Takes a code, a recovery key or the link that holds a code. Any player here is merged in. */
export async function joinPlayer(typed: string): Promise<void> {
  const key = /[?&]link=([^&#\s]+)/.exec(typed)?.[1] ?? typed;
  await findPlayer();
  const answer = await retryWithoutToken(() => readAnswer(api.recoveries.$post({ json: { key } })));
  if ('token' in answer) await takeToken(answer.token);
  changeSyncState({ backup: true });
}

export async function erasePlayer(): Promise<void> {
  await readAnswer(api.players.me.$delete());
  await leavePlayer('erased');
}
