<script setup lang="ts">
// The chance of a win. A move's cost falls straight down, and its luck slopes on from there.
import type { FairReview } from '@longrun/solver';
import { computed } from 'vue';
import { listChances } from './chances.ts';

const { fair } = defineProps<{ fair: FairReview }>();

const paths = computed(() => {
  const chances = listChances(fair);
  const place = (moves: number, chance: number): string =>
    `${(moves / Math.max(1, fair.steps.length)) * 100},${100 - chance * 100}`;
  const moves = fair.steps.map(({ cost }, index) => {
    const [before = 0, after = 0] = chances.slice(index, index + 2);
    return {
      cost,
      line: [place(index, before), place(index, before - cost), place(index + 1, after)],
    };
  });
  return {
    line: moves.flatMap(({ line }) => line).join(' '),
    costs: moves.map(({ cost, line }) => (cost > 0.005 ? `M${line[0]}L${line[1]}` : '')).join(''),
  };
});
</script>

<template>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon :points="`0,100 ${paths.line} 100,100`" />
    <polyline :points="paths.line" />
    <path :d="paths.costs" />
  </svg>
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
  fill: var(--ink);
  opacity: 0.1;
}

polyline,
path {
  fill: none;
  stroke: var(--ink);
  stroke-width: 2;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

path {
  stroke: var(--cost);
  stroke-width: 5;
}
</style>
