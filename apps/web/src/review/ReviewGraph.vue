<script setup lang="ts">
import type { Review } from '@longrun/solver';
import { say } from '@longrun/words/review';
import { computed } from 'vue';

const { review, length } = defineProps<{
  review: Review | null;
  at: number;
  length: number;
  caption: string;
  lostMark: string;
}>();
defineEmits<{ go: [moves: number] }>();

const outlooks = computed(() =>
  review ? [review.par, ...review.steps.map(({ reachable }) => reachable)] : [],
);
const across = (moves: number): number => (moves / Math.max(1, length)) * 100;

const points = computed(() => {
  const scores = outlooks.value.map(({ score }) => score);
  const low = Math.min(0, ...scores);
  const span = Math.max(1, ...scores) - low;
  return scores.map((score, moves) => ({ x: across(moves), y: 100 - ((score - low) / span) * 88 }));
});
const line = computed(() => points.value.map(({ x, y }) => `${x},${y}`).join(' '));
const lost = computed(() => (review?.lostAt == null ? undefined : points.value[review.lostAt]));
</script>

<template>
  <div class="graph">
    <p class="soft">{{ caption }}</p>
    <div class="plot" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon :points="`0,100 ${line} 100,100`" />
        <polyline :points="line" />
        <line :x1="across(at)" :x2="across(at)" y1="0" y2="120" />
      </svg>
      <span
        v-if="lost"
        class="lost"
        :class="{ late: lost.x > 60 }"
        :style="{ left: `${lost.x}%`, '--top': `${lost.y}%` }"
        ><b>{{ lostMark }}</b></span
      >
    </div>
    <input
      type="range"
      min="0"
      :max="length"
      :value="at"
      :aria-label="say('slider')"
      :aria-valuetext="say('slider-value', { move: at, moves: length, caption })"
      @input="$emit('go', ($event.target as HTMLInputElement).valueAsNumber)"
    />
  </div>
</template>

<style scoped>
.graph {
  display: grid;
  font-size: 0.875rem;
  text-align: center;
}

@media (min-width: 860px) and (min-height: 521px) and (orientation: landscape) {
  .graph {
    width: 42vw;
  }
}

/* Inset by half the slider's knob, so that the knob stands under the move it shows. */
.plot {
  position: relative;
  height: clamp(24px, 16vh - 34px, 150px);
  margin-inline: 11px;
}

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

polyline,
line {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2.5;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

line {
  stroke: var(--ink);
  stroke-width: 1.5;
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

input {
  width: 100%;
  height: 26px;
  background: linear-gradient(var(--line) 0 0) center / calc(100% - 22px) 3px no-repeat;
  cursor: pointer;
  appearance: none;
}

input::-webkit-slider-thumb {
  width: 22px;
  height: 22px;
  border-radius: 50%;
  background: var(--ink);
  appearance: none;
}

input::-moz-range-thumb {
  width: 22px;
  height: 22px;
  border: 0;
  border-radius: 50%;
  background: var(--ink);
}
</style>
