// Who a credential belongs to, kept in the isolate so that a move costs no D1 query. Other isolates
// learn of a removal, merge or erasure when their entry runs out.
import { LRUCache } from 'lru-cache';
import type { Player } from './players.ts';

const KEEP_MS = 30_000;
const MOST_ENTRIES = 5000;

const entries = new LRUCache<string, { player: Player; at: number }>({ max: MOST_ENTRIES });
let drops = 0;

export function findCachedPlayer(credential: string): Player | undefined {
  const entry = entries.get(credential);
  return entry && Math.abs(Date.now() - entry.at) < KEEP_MS ? entry.player : undefined;
}

export async function loadPlayer(credential: string, find: () => Promise<Player>): Promise<Player> {
  const dropsBefore = drops;
  const player = await find();
  // A lookup that overlapped a change may be stale, so it is not cached.
  if (drops === dropsBefore && !player.unstored)
    entries.set(credential, { player, at: Date.now() });
  return player;
}

/** Makes a change to these players, and then drops them from the cache, even if it failed. */
export async function changePlayers<Value>(
  ids: readonly string[],
  change: () => Promise<Value>,
): Promise<Value> {
  try {
    return await change();
  } finally {
    drops += 1;
    for (const [credential, { player }] of [...entries]) {
      if (ids.includes(player.id)) entries.delete(credential);
    }
  }
}
