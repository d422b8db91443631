import { LRUCache } from 'lru-cache';

export const WINDOW_SECONDS = 60;
const WINDOW_MS = WINDOW_SECONDS * 1000;
const MOST_WINDOWS = 50_000;

/** A minute's count, which begins with the first request in it. */
export interface RateWindow {
  readonly endsAt: number;
  used: number;
}

// In the isolate's memory, so that counting costs a move no I/O and stores no address.
const windows = new LRUCache<string, RateWindow>({ max: MOST_WINDOWS });

export function findWindow(key: string, now: number): RateWindow {
  const open = windows.get(key);
  // The second test is for a clock that has been set back.
  if (open && now < open.endsAt && open.endsAt - now <= WINDOW_MS) return open;
  const opened = { endsAt: now + WINDOW_MS, used: 0 };
  windows.set(key, opened);
  return opened;
}

export function countSecondsLeft({ endsAt }: RateWindow, now: number): number {
  return Math.ceil((endsAt - now) / 1000);
}
