<script setup lang="ts">
import { formatScoreChange } from '@longrun/words';
import { ref, useTemplateRef, watch } from 'vue';
import { still } from '../settings/appearance.ts';
import { findSlot } from './motion.ts';
import type { TableState } from './table-state.ts';

const { state } = defineProps<{ state: TableState }>();

const layer = useTemplateRef('layer');
const rising = ref<{ key: number; text: string; left: string; top: string }[]>([]);
let lastKey = 0;

function rise(source: Element, points: number): void {
  const { x, y, width, height } = source.getBoundingClientRect();
  const place = { left: `${x + width / 2}px`, top: `${y + height / 2}px` };
  rising.value.push({ key: ++lastKey, text: formatScoreChange(state.view, points), ...place });
}

watch(
  () => state,
  (after, before) => {
    const table = layer.value?.parentElement;
    const points = after.score.total - before.score.total;
    const [event] = after.events;
    if (!table || !event || points === 0 || still.value) return;
    const source =
      event.type === 'played' ? findSlot(table, event.slot) : table.querySelector('.waste');
    if (!source) return;
    // After the frame that answers the tap, which has enough to do.
    requestAnimationFrame(() => setTimeout(rise, 0, source, points));
  },
);
</script>

<template>
  <div ref="layer" class="layer" aria-hidden="true">
    <b
      v-for="{ key, text, left, top } in rising"
      :key
      class="rising"
      :style="{ left, top }"
      @animationend="rising.shift()"
      >{{ text }}</b
    >
  </div>
</template>

<style scoped>
.layer {
  position: fixed;
  inset: 0;
  pointer-events: none;
}

.rising {
  position: absolute;
  padding: 0 0.45em;
  border-radius: 1em;
  background: var(--accent);
  color: var(--on-accent);
  font-size: clamp(0.95rem, 2.8vmin, 1.6rem);
  opacity: 0;
  translate: -50% -50%;
  animation: rise 1.1s ease-out;
}

@keyframes rise {
  10%,
  65% {
    opacity: 1;
  }

  to {
    transform: translateY(-2.6em);
  }
}
</style>
