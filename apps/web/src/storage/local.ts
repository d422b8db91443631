// Versioned values in localStorage. No fault in it stops play, and nothing unreadable is erased.
import { GameError } from '@longrun/engine';
import { say } from '@longrun/words/casual';
import { warn } from '../shell/warnings.ts';
import { NEWEST_VERSION } from './versions.ts';

const PREFIX = 'longrun.';

/** Keys whose values we could neither read nor set aside, and so must not write over. */
const untouchable = new Set<string>();

function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    warn(() => say('cannot-save'));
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
  warn(() => say('damaged-data'));
}

/** The value under a key, or null if there is none to use. `parse` throws on a damaged one. */
export function readStored<T>(key: string, parse: (data: unknown) => T): T | null {
  const text = attempt(() => localStorage.getItem(PREFIX + key));
  if (text === null) return null;
  try {
    const data = JSON.parse(text) as { version: unknown };
    if (data.version === 1 || data.version === NEWEST_VERSION) return parse(data);
    if (typeof data.version !== 'number' || data.version < NEWEST_VERSION)
      throw new Error('No version');
  } catch (error) {
    if (!(error instanceof GameError && error.code === 'newer-record')) {
      setAside(key, text);
      return null;
    }
  }
  untouchable.add(key);
  warn(() => say('newer-data'));
  return null;
}

/** Under a key that 0.1.0 reads too, take the version from `chooseVersion`. */
export function writeStored(key: string, value: object, version = 1): void {
  if (untouchable.has(key)) return;
  attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify({ version, ...value })));
}

export function removeStored(key: string): void {
  if (!untouchable.has(key)) attempt(() => localStorage.removeItem(PREFIX + key));
}

export function listStoredKeys(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** Calls back with the key whenever another tab writes one. Returns its undoing. */
export function onStoredElsewhere(listener: (key: string) => void): () => void {
  const hear = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}
