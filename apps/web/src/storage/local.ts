// Versioned values in localStorage. No fault in it stops play, and nothing unreadable is erased.
import { GameError } from '@longrun/engine';
import { warn } from '../shell/warnings.ts';

const PREFIX = 'longrun.';
const VERSION = 1;

export const CANNOT_SAVE =
  'This browser’s storage is full or blocked. You can play on, but games may not be saved.';
export const DAMAGED = 'Some saved data was damaged. It has been set aside, not erased.';
export const NEWER =
  'Some data was saved by a newer Longrun. It is left as it is; update to use it.';

/** Keys whose values we could neither read nor set aside, and so must not write over. */
const untouchable = new Set<string>();

function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    warn(CANNOT_SAVE);
    return null;
  }
}

function setAside(key: string, text: string): void {
  untouchable.add(key);
  attempt(() => {
    localStorage.setItem(`${PREFIX}damaged.${key}.${Date.now()}`, text);
    localStorage.removeItem(PREFIX + key);
    untouchable.delete(key);
  });
  warn(DAMAGED);
}

/** The value under a key, or null if there is none to use. `parse` throws on a damaged one. */
export function readStored<T>(key: string, parse: (data: unknown) => T): T | null {
  const text = attempt(() => localStorage.getItem(PREFIX + key));
  if (text === null) return null;
  try {
    const data = JSON.parse(text) as { version: unknown };
    if (data.version === VERSION) return parse(data);
    if (typeof data.version !== 'number' || data.version < VERSION) throw new Error('No version');
  } catch (error) {
    if (!(error instanceof GameError && error.code === 'newer-record')) {
      setAside(key, text);
      return null;
    }
  }
  untouchable.add(key);
  warn(NEWER);
  return null;
}

export function writeStored(key: string, value: object): void {
  if (untouchable.has(key)) return;
  attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, ...value })));
}

export function removeStored(key: string): void {
  if (!untouchable.has(key)) attempt(() => localStorage.removeItem(PREFIX + key));
}

export function storedKeys(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** Calls back with the key whenever another tab writes one. */
export function onStoredElsewhere(listener: (key: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
