// Dialogs that have no name in `dialog`, such as a question or an end screen. Back closes them too.
import { inject, onUnmounted, provide, shallowReactive, type InjectionKey } from 'vue';

const NAMED: InjectionKey<boolean> = Symbol();

/** How to close each, the topmost last. */
export const openSheets: (() => void)[] = shallowReactive([]);

let playerActed = false;

/**
 * A sheet that opens by itself after a load or Back gets no history entry, since a new entry would
 * erase the way Forward.
 */
export function setPlayerActed(acted: boolean): void {
  playerActed = acted;
}

/** For the host of the named dialogs, which have history entries already. */
export function provideNamedDialog(): void {
  provide(NAMED, true);
}

/** Makes the browser's Back call `close` for as long as the calling component is shown. */
export function useCloseOnBack(close: () => void): void {
  if (inject(NAMED, false) || !playerActed) return;
  openSheets.push(close);
  onUnmounted(() => openSheets.splice(openSheets.indexOf(close), 1));
}
