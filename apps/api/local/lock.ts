// SQLite's locks are the system's, so each also ends when its process is killed.
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';

const SQLITE_BUSY = 5;
const POLL_MS = 50;

/**
 * `api.lock` is held by whoever runs workerd on the folder: two at once would each referee the same
 * game, and overwrite each other's moves. `start.lock` is held by `npm start` for as long as it runs.
 */
export type LockName = 'api.lock' | 'start.lock';

export type Release = () => void;

function openLocked(data: string, name: LockName, sql: string): Release | null {
  let lock: DatabaseSync | undefined;
  try {
    lock = new DatabaseSync(join(data, name));
    lock.exec(sql);
  } catch (cause) {
    lock?.close();
    if ((cause as { errcode?: number }).errcode === SQLITE_BUSY) return null;
    throw new Error(`${data} cannot be written to: set LONGRUN_DATA to another folder.`, { cause });
  }
  return () => lock[Symbol.dispose]();
}

/** Null if somebody else holds it. */
export function tryLock(data: string, name: LockName): Release | null {
  return openLocked(data, name, 'PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
}

/** Only reads, so two processes that look at once do not see each other. */
export function isLocked(data: string, name: LockName): boolean {
  const release = openLocked(data, name, 'SELECT 1 FROM sqlite_schema');
  release?.();
  return release === null;
}

export function folderInUse(data: string): Error {
  return new Error(
    `${data} is in use by another Longrun server: set LONGRUN_DATA to another folder.`,
  );
}

export async function waitForLock(data: string, name: LockName, ms: number): Promise<Release> {
  const deadline = performance.now() + ms;
  for (;;) {
    const release = tryLock(data, name);
    if (release) return release;
    if (performance.now() > deadline) throw folderInUse(data);
    await sleep(POLL_MS);
  }
}
