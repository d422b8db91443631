<script setup lang="ts">
import type { Game } from '@longrun/engine';
import type { FairReview } from '@longrun/solver';
import { formatShare } from '@longrun/words';
import { say } from '@longrun/words/fair-review';
import { computed } from 'vue';
import ChancePlot from './ChancePlot.vue';
import { listChances, nameChance } from './chances.ts';

const { fair } = defineProps<{ game: Game; fair: FairReview }>();

const chances = listChances(fair);
const description = computed(() =>
  say('graph-described', {
    first: fair.chance,
    highest: Math.max(...chances),
    last: chances.at(-1) ?? 0,
  }),
);

/** Luck and cost share a scale, which small ones do not fill. */
const largest = Math.max(0.2, ...fair.steps.flatMap(({ luck, cost }) => [Math.abs(luck), cost]));
const drawBars = (sizes: number[]): string =>
  sizes.map((size, move) => `M${move + 0.1} 0v${-size / largest}h.8V0z`).join('');
const BANDS = [
  { name: 'luck', top: -1, bars: drawBars(fair.steps.map(({ luck }) => luck)) },
  { name: 'cost', top: 0, bars: drawBars(fair.steps.map(({ cost }) => -cost)) },
] as const;
</script>

<template>
  <figure>
    <figcaption>{{ nameChance(game) }}</figcaption>
    <div class="chart" role="img" :aria-label="description">
      <div class="scale soft">
        <span v-for="share in [1, 0.5, 0]" :key="share">{{ formatShare(share) }}</span>
      </div>
      <div class="plot"><ChancePlot :fair /></div>
      <template v-for="{ name, top, bars } in BANDS" :key="name">
        <span class="key">{{ say(`key-${name}`) }}</span>
        <svg
          class="band"
          :class="name"
          :viewBox="`0 ${top} ${fair.steps.length} ${1 - top}`"
          preserveAspectRatio="none"
        >
          <path :d="bars" />
          <line x1="0" :x2="fair.steps.length" />
        </svg>
      </template>
      <div class="ends soft">
        <span>{{ say('graph-start') }}</span><span>{{ say('graph-end') }}</span>
      </div>
    </div>
  </figure>
</template>

<style scoped>
figcaption {
  margin-bottom: 14px;
  font-weight: 700;
}

.chart {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 6px 8px;
  font-size: 0.8125rem;
}

.scale,
.ends {
  display: flex;
  justify-content: space-between;
}

.scale {
  flex-direction: column;
  margin-block: -0.7em;
  text-align: right;
}

.plot {
  position: relative;
  height: clamp(90px, 15vh, 170px);
  border-block: 1px solid var(--line);
}

.key {
  align-self: center;
  font-weight: 600;
  line-height: 1;
  text-align: right;
}

.key:has(+ .cost) {
  align-self: start;
  margin-top: -0.3em;
}

.band {
  width: 100%;
  height: 56px;
  overflow: visible;
  fill: var(--accent);
}

.band.cost {
  height: 28px;
  fill: var(--cost);
}

line {
  stroke: var(--line);
  vector-effect: non-scaling-stroke;
}

.ends {
  grid-column: 2;
}
</style>
