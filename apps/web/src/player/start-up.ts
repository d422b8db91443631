// Every visit loads this file, so it is small. A browser that has never had a player loads no more.
import { onStoredElsewhere, listStoredKeys } from '../storage/local.ts';

let started = false;

/** The server sets this cookie beside its real one, which scripts cannot see. */
export function isKnownToServer(): boolean {
  return /(^|; )longrun_known=/.test(document.cookie);
}

/** If it cannot be loaded now, the work waits for the next visit. */
export async function startBackgroundWork(): Promise<void> {
  if (started) return;
  started = true;
  const background = await import('./background.ts').catch(() => null);
  await background?.keepInStep();
}

export async function startUp(): Promise<void> {
  onStoredElsewhere((key) => {
    if (key === 'player') void startBackgroundWork();
  });
  if (listStoredKeys('player').length > 0 || isKnownToServer()) await startBackgroundWork();
}
