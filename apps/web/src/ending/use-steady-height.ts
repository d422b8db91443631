import { onUnmounted, watch, type Ref } from 'vue';

/**
 * Holds an element at the height that it first has, so that what arrives late moves no button
 * around it. It is measured anew when `trigger` or the window's size changes.
 */
export function useSteadyHeight(
  element: Readonly<Ref<HTMLElement | null>>,
  trigger: () => unknown,
): void {
  function hold(): void {
    if (!element.value) return;
    const { style } = element.value;
    style.height = '';
    style.height = getComputedStyle(element.value).height;
  }

  // A dialog has no size until it is open, which is after its content is mounted.
  watch([element, trigger], () => queueMicrotask(hold), { flush: 'post' });
  addEventListener('resize', hold);
  onUnmounted(() => removeEventListener('resize', hold));
}
