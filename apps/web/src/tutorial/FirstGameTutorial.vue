<script setup lang="ts">
import { cardLabel, isCard } from '@longrun/engine';
import { countsStrokes } from '@longrun/scoring';
import { say } from '@longrun/words/table';
import { computed, onUnmounted, ref, watch, watchEffect } from 'vue';
import { changeSettings } from '../settings/settings.ts';
import type { TableState } from '../table/table-state.ts';
import TableBar from '../table/TableBar.vue';

/** Play a card, draw a card, and learn the goal. */
const STEPS = 3;

const { state } = defineProps<{ state: TableState }>();
const marks = defineModel<boolean>('marks');

const step = ref(1);
const hasStock = computed(() => state.view.stock > 0);

// Whatever the step, it asks only for a move that can be made now.
const text = computed(() => {
  const { waste, legalMoves } = state.view;
  const card = waste === null || waste === 'joker' ? null : cardLabel(waste);
  if (step.value === STEPS)
    return say(countsStrokes(state.view) ? 'tutorial-goal-strokes' : 'tutorial-goal');
  if (card && !legalMoves.some(isCard)) return say('tutorial-draw', { card });
  if (step.value === 1) return card ? say('tutorial-play', { card }) : say('tutorial-play-any');
  return say(hasStock.value ? 'tutorial-go-on' : 'tutorial-no-stock');
});

function finish(): void {
  changeSettings({ tutorialDone: true });
}

watch(
  () => state.events,
  (events) => {
    const awaited = step.value === 2 && hasStock.value ? 'drew' : 'played';
    if (!events.some(({ type }) => type === awaited)) return;
    if (step.value === STEPS) finish();
    else step.value += 1;
  },
);
watchEffect(() => (marks.value = step.value < STEPS));
onUnmounted(() => (marks.value = false));
</script>

<template>
  <TableBar :label="say('tutorial-step', { step, steps: STEPS })" :text>
    <button class="button" :class="{ primary: step === STEPS }" @click="finish">
      {{ say(step === STEPS ? 'tutorial-done' : 'tutorial-skip') }}
    </button>
  </TableBar>
</template>
