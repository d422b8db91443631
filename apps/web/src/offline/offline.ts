// A newer build waits until every tab has closed or the player asks for it.
import { shallowRef, watchEffect, type ShallowRef } from 'vue';
import type { Workbox } from 'workbox-window';
import { wantedLanguage } from '../language/language.ts';

/** Set while a newer build is stored and waiting. */
export const update: ShallowRef<Workbox | null> = shallowRef(null);

async function registerServiceWorker(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('/sw.js');
  workbox.addEventListener('waiting', () => (update.value = workbox));
  // Every tab reloads, since the parts of the old build are gone. Games are saved at each move.
  workbox.addEventListener('controlling', () => update.value && location.reload());
  const registration = await workbox.register({ immediate: true });
  // Each build keeps the player's translation, and no other.
  watchEffect(() => {
    for (const worker of [registration?.installing, registration?.waiting, registration?.active])
      worker?.postMessage({ language: wantedLanguage.value });
  });
  // A tab that stays open for weeks never navigates, so the browser would not look by itself.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}

export function keepForOffline(): void {
  // Private windows and plain HTTP have no service workers. The app then works as any page does.
  if (import.meta.env.PROD) registerServiceWorker().catch(() => undefined);
}

export function applyUpdate(): void {
  update.value?.messageSkipWaiting();
}
