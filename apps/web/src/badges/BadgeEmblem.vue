<script setup lang="ts">
// A scalloped seal. One that is still to be earned is only an outline.
import { computed } from 'vue';
import type { BadgeId } from './badges.ts';
import { EMBLEMS } from './emblems.ts';

const SCALLOPS = 18;
const EDGE = Array.from({ length: SCALLOPS + 1 }, (_, index) => {
  const angle = (2 * Math.PI * index) / SCALLOPS;
  return `${index > 0 ? 'A5 5 0 0 1' : 'M'}${22 * Math.sin(angle)} ${-22 * Math.cos(angle)}`;
}).join('');

const { id } = defineProps<{ id: BadgeId; earned: boolean }>();
const emblem = computed(() => EMBLEMS[id]);
</script>

<template>
  <svg :class="{ earned }" viewBox="-25 -25 50 50" aria-hidden="true">
    <path class="edge" :d="EDGE" />
    <circle r="19.5" :fill="earned ? emblem.ground : 'none'" />
    <path :d="emblem.path" :transform="`scale(0.92) translate(-12 ${emblem.pips ? -15 : -12})`" />
    <path
      v-for="pip in emblem.pips"
      :key="pip"
      class="pip"
      :d="`M${5 * pip - 2.5 * (emblem.pips + 1)} 10.6l1.7 2.3-1.7 2.3-1.7-2.3z`"
    />
  </svg>
</template>

<style scoped>
svg {
  --edge: none;
  flex: none;
  color: var(--soft);
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  opacity: 0.6;
}

.earned {
  --edge: #e3b955;
  color: #fbe7b0;
  opacity: 1;
}

.edge,
circle {
  stroke-width: 0.8;
}

.edge {
  fill: var(--edge);
}

.earned .edge {
  stroke: #a87c22;
}

.pip {
  fill: currentcolor;
  stroke: none;
}
</style>
