// How far this browser's history and the server's are in step. Losing it loses nothing: every game
// is then sent and fetched again, and known by its id.
import { randomDeal } from '@longrun/engine';
import * as v from 'valibot';
import { readStored, removeStored, writeStored } from '../storage/local.ts';

const KEY = 'sync';

const SyncSchema = v.object({
  /** Marks the games in the history that the server has. A new token gets a new mark. */
  mark: v.string(),
  /** Whether casual games may go to the server. */
  backup: v.boolean(),
  /** Where the server's list of games goes on. */
  cursor: v.optional(v.string()),
});

export type SyncState = v.InferOutput<typeof SyncSchema>;

/** Serves where storage is blocked. */
let unsaved: SyncState | null = null;

export function readSyncState(): SyncState {
  unsaved ??= { mark: randomDeal().toString(36), backup: false };
  return readStored(KEY, (data) => v.parse(SyncSchema, data)) ?? unsaved;
}

export function changeSyncState(fields: Partial<SyncState>): void {
  unsaved = { ...readSyncState(), ...fields };
  writeStored(KEY, unsaved);
}

export function forgetSyncState(): void {
  unsaved = null;
  removeStored(KEY);
}
