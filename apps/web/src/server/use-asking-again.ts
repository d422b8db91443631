import { onWatcherCleanup, watch } from 'vue';

const AFTER_MS = [500, 1500, 4000, 10_000, 30_000];

/** Asks a few more times, ever less often, for something that the server is still working out. */
export function useAskingAgain(missing: () => boolean, ask: () => Promise<void>): void {
  watch(
    missing,
    (wanted) => {
      const timers = wanted ? AFTER_MS.map((delay) => setTimeout(() => void ask(), delay)) : [];
      onWatcherCleanup(() => timers.forEach(clearTimeout));
    },
    { immediate: true },
  );
}
