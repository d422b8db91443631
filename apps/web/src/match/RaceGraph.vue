<script setup lang="ts">
import type { Game } from '@longrun/engine';
import { say } from '@longrun/words/friends';
import { computed } from 'vue';
import { listScores } from './score-history.ts';

export interface GraphLine {
  readonly name: string;
  readonly game: Game;
  /** The lines of the two players being compared, and par, stand out from the rest. */
  readonly role: 'first' | 'second' | 'par' | 'other';
}

const { lines } = defineProps<{ lines: readonly GraphLine[] }>();

const drawn = computed(() => {
  const scores = lines.map(({ game }) => listScores(game));
  const all = scores.flat();
  const low = all.reduce((a, b) => Math.min(a, b));
  const span = all.reduce((a, b) => Math.max(a, b), low + 1) - low;
  const length = Math.max(2, ...scores.map((list) => list.length)) - 1;
  const place = (total: number, moves: number): string =>
    `${(100 * moves) / length},${97 - (94 * (total - low)) / span}`;
  return lines.map(({ role }, index) => ({ role, points: scores[index]?.map(place).join(' ') }));
});
</script>

<template>
  <figure>
    <figcaption class="soft">{{ say('graph') }}</figcaption>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polyline v-for="({ role, points }, index) in drawn" :key="index" :class="role" :points />
    </svg>
    <ul>
      <template v-for="({ name, role }, index) in lines" :key="index">
        <li v-if="role !== 'other'" :class="role">
          <bdi>{{ name }}</bdi>
        </li>
      </template>
    </ul>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  gap: 4px;
}

svg {
  width: 100%;
  height: clamp(7rem, 22vh, 12rem);
  padding: 6px;
  border-radius: 12px;
  background: var(--well);
}

polyline {
  fill: none;
  stroke: var(--colour);
  stroke-linejoin: round;
  stroke-width: var(--width);
  vector-effect: non-scaling-stroke;
}

polyline.par {
  stroke-dasharray: 5 5;
}

.first {
  --colour: var(--accent);
  --width: 4px;
}

.second {
  --colour: var(--ink);
  --width: 2px;
}

.par {
  --colour: var(--soft);
  --width: 2px;
}

.other {
  --colour: var(--line);
  --width: 1.5px;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  padding: 0;
  font-size: 0.875rem;
  list-style: none;
}

li {
  display: flex;
  align-items: center;
}

li::before {
  flex: none;
  width: 1.2em;
  margin-right: 0.4em;
  border-top: var(--width) solid var(--colour);
  content: '';
}

li.par::before {
  border-top-style: dashed;
}
</style>
