import { computed, shallowReactive, toValue, type ComputedRef } from 'vue';

/** A function is said when it is shown, which may be after the language has come or changed. */
type Warning = string | (() => string);

const given: Warning[] = [];
const waiting = shallowReactive<Warning[]>([]);

/** Something that the player should know and that does not stop play, or else empty. */
export const warning: ComputedRef<string> = computed(() => toValue(waiting[0] ?? ''));

/** Each warning is given once, so a fault that recurs on every move does not nag. */
export function warn(text: Warning): void {
  if (given.some((earlier) => toValue(earlier) === toValue(text))) return;
  given.push(text);
  waiting.push(text);
}

export function dismissWarning(): void {
  waiting.shift();
}
