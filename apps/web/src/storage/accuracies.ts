// A game's accuracy follows from its record, so it is kept beside it but never sent or exported.
import { withHistory, writeHistory } from './history-database.ts';

/** By game id. Null for a game that has none. */
export async function readAccuracies(): Promise<Map<string, number | null>> {
  const rows = await withHistory((db) => db.getAll('games'));
  return new Map(
    rows.flatMap(({ id, accuracy }) =>
      accuracy === null || typeof accuracy === 'number' ? [[id, accuracy] as const] : [],
    ),
  );
}

export function saveAccuracy(id: string, accuracy: number | null): Promise<void> {
  return writeHistory(async (store) => {
    const row = await store.get(id);
    if (row) await store.put({ ...row, accuracy });
  });
}
