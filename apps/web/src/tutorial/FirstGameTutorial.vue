<script setup lang="ts">
import { computed, onUnmounted, ref, watch, watchEffect } from 'vue';
import { changeSettings } from '../settings/settings.ts';
import type { TableState } from '../table/table-state.ts';
import TableBar from '../table/TableBar.vue';

const { state } = defineProps<{ state: TableState }>();
const marks = defineModel<boolean>('marks');

const step = ref(0);
const steps = computed(() => [
  {
    text: 'Tap a free card one higher or lower than the face-up pile. Suits do not matter.',
    doneBy: 'played',
  },
  state.view.stock > 0
    ? { text: 'Nothing fits? Tap the face-down stock to turn a new card.', doneBy: 'drew' }
    : { text: 'There is no stock to draw from, so look ahead before you play.', doneBy: 'played' },
  {
    text: 'Each card in a row earns more than the last. Clear the table to win.',
    doneBy: 'played',
  },
]);
const isLast = computed(() => step.value === steps.value.length - 1);

function finish(): void {
  changeSettings({ coached: true });
}

function next(): void {
  if (isLast.value) finish();
  else step.value += 1;
}

watch(
  () => state.events,
  (events) => {
    if (events.some(({ type }) => type === steps.value[step.value]?.doneBy)) next();
  },
);
watchEffect(() => (marks.value = step.value === 0));
onUnmounted(() => (marks.value = false));
</script>

<template>
  <TableBar :label="`Step ${step + 1} of ${steps.length}`" :text="steps[step]?.text ?? ''">
    <button v-if="!isLast" class="button quiet" @click="finish">Skip</button>
    <button class="button primary" @click="next">{{ isLast ? 'Got it' : 'Next' }}</button>
  </TableBar>
</template>
