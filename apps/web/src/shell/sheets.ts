// Dialogs that have no name in `dialog`, such as a question or an end screen. Back closes them too.
import { inject, onUnmounted, provide, shallowReactive, type InjectionKey } from 'vue';

const NAMED: InjectionKey<boolean> = Symbol();

/** How to close each, the topmost last. */
export const openSheets: (() => void)[] = shallowReactive([]);

let returnedWithoutSheet = false;

/** True after a reload, Back or Forward to an entry that had no sheet, until the next input. */
export function setReturnedWithoutSheet(returned: boolean): void {
  returnedWithoutSheet = returned;
}

/**
 * A history entry made without a tap erases the way Forward, and makes Chrome's Back skip the whole
 * site. So a sheet that was put away does not come back by itself.
 */
export function maySheetReopen(): boolean {
  return !returnedWithoutSheet;
}

/** For the host of the named dialogs, which have history entries already. */
export function provideNamedDialog(): void {
  provide(NAMED, true);
}

/** Makes the browser's Back call `close` for as long as the calling component is shown. */
export function useCloseOnBack(close: () => void): void {
  if (inject(NAMED, false)) return;
  openSheets.push(close);
  onUnmounted(() => openSheets.splice(openSheets.indexOf(close), 1));
}
