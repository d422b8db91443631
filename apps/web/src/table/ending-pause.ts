import { onWatcherCleanup } from 'vue';
import { still } from '../settings/appearance.ts';
import { settings } from '../settings/settings.ts';
import { dialog } from '../shell/navigation.ts';

const LANDING_MS = 500;
const CASCADE_MS = 1600;

/** How long an end screen waits, so that the last card can land or the cascade of a win begin. */
export function findEndingPause(won: boolean): number {
  return won && !still.value && !settings.calm ? CASCADE_MS : LANDING_MS;
}

/** For a watcher. A dialog that was opened meanwhile stays on top, and the result a tap away. */
export function riseAfter(pause: number, rise: () => void): void {
  const timer = setTimeout(() => dialog.value === null && rise(), pause);
  onWatcherCleanup(() => clearTimeout(timer));
}
