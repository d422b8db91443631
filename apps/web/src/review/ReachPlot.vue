<script setup lang="ts">
// The best result that could still be reached after each move, with all cards known.
import type { Review } from '@longrun/solver';
import { computed } from 'vue';

const { review } = defineProps<{ review: Review; lostMark: string }>();

const points = computed(() => {
  const scores = [review.par.score, ...review.steps.map(({ reachable }) => reachable.score)];
  const low = Math.min(0, ...scores);
  const span = Math.max(1, ...scores) - low;
  return scores.map((score, moves) => ({
    x: (moves / Math.max(1, review.steps.length)) * 100,
    y: 100 - ((score - low) / span) * 88,
  }));
});
const line = computed(() => points.value.map(({ x, y }) => `${x},${y}`).join(' '));
const lost = computed(() => points.value[review.lostAt ?? -1]);
</script>

<template>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon :points="`0,100 ${line} 100,100`" />
    <polyline :points="line" />
  </svg>
  <span
    v-if="lost"
    class="lost"
    :class="{ late: lost.x > 60 }"
    :style="{ left: `${lost.x}%`, '--top': `${lost.y}%` }"
    ><b>{{ lostMark }}</b></span
  >
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
}

polygon {
  fill: var(--accent);
  opacity: 0.16;
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2.5;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

.lost {
  position: absolute;
  inset-block: 0;
  display: flex;
  align-items: end;
  padding-inline: 6px;
  border-left: 2px dotted;
  color: var(--table-alarm);
  font-size: 0.8125rem;
  font-weight: 700;
  white-space: nowrap;
  translate: -1px;
}

.lost b {
  padding-inline: 4px;
  border-radius: 6px;
  background: var(--well);
  line-height: 1.2;
}

.lost::before {
  content: '';
  position: absolute;
  top: calc(var(--top) - 6px);
  left: -7px;
  border: 6px solid;
  border-radius: 50%;
}

.lost.late {
  border-right: 2px dotted;
  border-left: 0;
  translate: calc(1px - 100%);
}

.lost.late::before {
  right: -7px;
  left: auto;
}
</style>
