// The choices that the picker and the layout maker both offer.
import { KINGS, type Kings } from '@longrun/engine';
import { nameKings, summarizeKings } from '@longrun/words';
import { say } from '@longrun/words/house';
import { computed, type ComputedRef } from 'vue';

export const faceChoices: ComputedRef<{ value: boolean; label: string }[]> = computed(() => [
  { value: false, label: say('face-up') },
  { value: true, label: say('face-down') },
]);

export const kingChoices: ComputedRef<{ value: Kings; label: string; note: string }[]> = computed(
  () =>
    KINGS.map((value) => ({
      value,
      label: nameKings(value),
      note: summarizeKings(value),
    })),
);
