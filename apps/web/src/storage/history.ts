// Finished games, in IndexedDB so that their number costs the table nothing. A game is added once
// under its id; after that only its share of par is ever filled in.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { warn } from '../shell/warnings.ts';
import { CANNOT_SAVE, DAMAGED, NEWER } from './local.ts';
import { PastGameSchema, type PastGame } from './past-game.ts';

/** `deal` is the `dealKey`, by which a deal played before is recognised. */
export type HistoryRow = PastGame & { readonly deal?: string };

interface HistorySchema extends DBSchema {
  games: { key: string; value: HistoryRow; indexes: { deal: string } };
}

const VERSION = 1;

/** Connections are short, so that an old tab never blocks a newer release's upgrade. */
async function withHistory<T>(work: (db: IDBPDatabase<HistorySchema>) => Promise<T>): Promise<T> {
  let db: IDBPDatabase<HistorySchema> | undefined;
  try {
    db = await openDB<HistorySchema>('longrun', VERSION, {
      upgrade: (created) =>
        void created.createObjectStore('games', { keyPath: 'id' }).createIndex('deal', 'deal'),
    });
    return await work(db);
  } catch (cause) {
    const newer = cause instanceof DOMException && cause.name === 'VersionError';
    throw new Error(newer ? NEWER : CANNOT_SAVE, { cause });
  } finally {
    db?.close();
  }
}

/**
 * Adds a game unless it is there already, and returns it as stored. A deal that has been finished
 * before is a retry, however the player came back to it.
 */
export function addToHistory(row: HistoryRow): Promise<PastGame> {
  return withHistory(async (db) => {
    const { store, done } = db.transaction('games', 'readwrite');
    const add = async (): Promise<PastGame> => {
      const known = await store.get(row.id);
      if (known) return known;
      const seen = row.deal !== undefined && (await store.index('deal').count(row.deal)) > 0;
      const added = { ...row, fresh: row.fresh && !seen };
      await store.add(added);
      return added;
    };
    const [stored] = await Promise.all([add(), done]);
    return stored;
  });
}

export function setShareOfPar(id: string, shareOfPar: number): Promise<void> {
  return withHistory(async (db) => {
    const row = await db.get('games', id);
    if (row) await db.put('games', { ...row, shareOfPar });
  });
}

/** Adds those that are not there yet, all of them or none, and counts them. */
export function mergeIntoHistory(rows: readonly HistoryRow[]): Promise<number> {
  return withHistory(async (db) => {
    const { store, done } = db.transaction('games', 'readwrite');
    const merge = async (): Promise<number> => {
      const known = new Set(await store.getAllKeys());
      const added = rows.filter(({ id }) => !known.has(id));
      await Promise.all(added.map((row) => store.add(row)));
      return added.length;
    };
    const [count] = await Promise.all([merge(), done]);
    return count;
  });
}

/** Oldest first. A damaged row is passed over and left where it is. */
export async function readHistory(): Promise<PastGame[]> {
  const rows = await withHistory((db) => db.getAll('games'));
  const games = rows.flatMap((row) => {
    const read = v.safeParse(PastGameSchema, row);
    return read.success ? [read.output] : [];
  });
  if (games.length < rows.length) warn(DAMAGED);
  return games.sort((a, b) => a.finishedAt - b.finishedAt);
}
