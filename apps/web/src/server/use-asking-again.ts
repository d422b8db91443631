import { onWatcherCleanup, watch } from 'vue';

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 8000;
/** About five minutes, which a busy solver's queue may take. */
const MOST_ASKS = 40;

/** Asks again, ever less often, for something that the server is still working out. */
export function useAskingAgain(missing: () => boolean, ask: () => Promise<void>): void {
  watch(
    missing,
    (wanted) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      function askLater(asked: number): void {
        const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** asked);
        timer = setTimeout(() => {
          if (asked + 1 < MOST_ASKS) askLater(asked + 1);
          void ask();
        }, wait);
      }
      if (wanted) askLater(0);
      onWatcherCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
}
