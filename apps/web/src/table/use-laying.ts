import { nextTick, onUnmounted, ref, type Ref } from 'vue';
import { still } from '../settings/appearance.ts';

const SLOTS_AT_A_TIME = 4;

/**
 * Puts the first table's cards on the page a few at a time, as they are dealt. Drawing them all in
 * one task would hold up a slow phone's first tap.
 */
export function useLaying(
  slots: () => number,
  onLaid: (firstSlot: number) => void,
): { laid: Readonly<Ref<number>>; begin: () => void } {
  const laid = ref(0);
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function layMore(): Promise<void> {
    const first = laid.value;
    const isLast = still.value || first + SLOTS_AT_A_TIME >= slots();
    laid.value = isLast ? Infinity : first + SLOTS_AT_A_TIME;
    if (!isLast) begin();
    await nextTick();
    onLaid(first);
  }

  function begin(): void {
    timer = setTimeout(() => void layMore());
  }

  onUnmounted(() => clearTimeout(timer));
  return { laid, begin };
}
