import { shallowRef, type ShallowRef } from 'vue';

/** A newer build that is stored and waiting. */
export const update: ShallowRef<ServiceWorker | null> = shallowRef(null);

export async function keepForOffline(): Promise<void> {
  if (!('serviceWorker' in navigator) || !import.meta.env.PROD) return;
  // Private windows may refuse. The app then works as any page does.
  const registration = await navigator.serviceWorker.register('/sw.js').catch(() => null);
  if (!registration) return;
  const look = (): void => {
    update.value = registration.active ? registration.waiting : null;
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  look();
  follow();
  registration.addEventListener('updatefound', follow);
  // A tab that stays open for weeks never navigates, so the browser would not look by itself.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

export function applyUpdate(): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  update.value?.postMessage('take over');
}
