// Finished games live in IndexedDB, so that their number costs the table nothing.
import { say } from '@longrun/words/casual';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import type { PastGame } from './past-game.ts';

export interface HistoryRow extends PastGame {
  /** The `cardsKey`, by which games on the same cards are found. */
  readonly deal?: string;
  /** The player on the server who has this game as it stands. */
  readonly sentTo?: string;
}

interface HistorySchema extends DBSchema {
  games: { key: string; value: HistoryRow; indexes: { deal: string } };
}

type GameStore = IDBPObjectStore<HistorySchema, ['games'], 'games', 'readwrite'>;

/** Fields have only been added since 0.1.0, whose open tabs could not use a higher version. */
const VERSION = 1;
const CHANNEL = 'longrun.history';

/** Connections are short, so that an old tab never blocks a newer release's upgrade. */
export async function withHistory<T>(
  work: (db: IDBPDatabase<HistorySchema>) => Promise<T>,
): Promise<T> {
  let db: IDBPDatabase<HistorySchema> | undefined;
  try {
    db = await openDB<HistorySchema>('longrun', VERSION, {
      upgrade: (created) =>
        void created.createObjectStore('games', { keyPath: 'id' }).createIndex('deal', 'deal'),
    });
    return await work(db);
  } catch (cause) {
    const newer = cause instanceof DOMException && cause.name === 'VersionError';
    throw new Error(say(newer ? 'newer-data' : 'cannot-save'), { cause });
  } finally {
    db?.close();
  }
}

/** One transaction: all of the work is stored, or none. */
export function writeHistory<T>(work: (store: GameStore) => Promise<T>): Promise<T> {
  return withHistory(async (db) => {
    const { store, done } = db.transaction('games', 'readwrite');
    const [outcome] = await Promise.all([work(store), done]);
    return outcome;
  });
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
