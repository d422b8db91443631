import { ref, type Ref } from 'vue';

/** Things the player should know that do not stop play. */
export const warnings: Ref<string[]> = ref([]);

const given = new Set<string>();

/** Each warning is given once, so a fault that recurs on every move does not nag. */
export function warn(text: string): void {
  if (given.has(text)) return;
  given.add(text);
  warnings.value.push(text);
}
