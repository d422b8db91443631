// Finished games live in IndexedDB, so that their number costs the table nothing.
import { say } from '@longrun/words/casual';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import type { PastGame } from './past-game.ts';
import { NEWEST_VERSION } from './versions.ts';

export interface HistoryRow extends PastGame {
  /** The `cardsKey`, by which games on the same cards are found. */
  readonly deal?: string;
  /** The mark of the sync state under which the server has this game as it stands. */
  readonly sentTo?: string;
  /** Absent until it is worked out, which each device does for itself. */
  readonly accuracy?: number | null;
}

interface HistorySchema extends DBSchema {
  games: { key: string; value: HistoryRow; indexes: { deal: string } };
}

type GameStore = IDBPObjectStore<HistorySchema, ['games'], 'games', 'readwrite'>;

const CHANNEL = 'longrun.history';

/** Opens it at the version that it has, or raises that to `least`. */
async function openHistory(least: number): Promise<IDBPDatabase<HistorySchema>> {
  const db = await openDB<HistorySchema>('longrun', undefined, {
    upgrade: (created) =>
      void created.createObjectStore('games', { keyPath: 'id' }).createIndex('deal', 'deal'),
  });
  if (db.version >= least && db.version <= NEWEST_VERSION) return db;
  db.close();
  // If the database is newer still, this fails with a VersionError.
  return openDB<HistorySchema>('longrun', least);
}

/** Connections are short, so that an old tab never blocks a newer release's upgrade. */
export async function withHistory<T>(
  work: (db: IDBPDatabase<HistorySchema>) => Promise<T>,
  version = 1,
): Promise<T> {
  let db: IDBPDatabase<HistorySchema> | undefined;
  try {
    db = await openHistory(version);
    return await work(db);
  } catch (cause) {
    const newer = cause instanceof DOMException && cause.name === 'VersionError';
    throw new Error(say(newer ? 'newer-data' : 'cannot-save'), { cause });
  } finally {
    db?.close();
  }
}

/** One transaction: all of the work is stored, or none. */
export function writeHistory<T>(work: (store: GameStore) => Promise<T>, version = 1): Promise<T> {
  return withHistory(async (db) => {
    const { store, done } = db.transaction('games', 'readwrite');
    const [outcome] = await Promise.all([work(store), done]);
    return outcome;
  }, version);
}

export function announceHistoryChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Calls back when any tab, this one too, adds, changes or removes a game. Returns its undoing. */
export function onHistoryChanged(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', () => listener());
  return () => channel.close();
}
