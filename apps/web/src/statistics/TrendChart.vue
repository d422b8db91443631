<script setup lang="ts">
import { formatDay, formatList, formatShare } from '@longrun/words';
import { say } from '@longrun/words/statistics';
import { computed } from 'vue';

const MOST_POINTS = 40;
/** In hundredths of the chart's width. */
const WIDEST_BAR = 6;

/** A share from 0 to 1 for each game, oldest first. */
const { games, losses } = defineProps<{
  title: string;
  games: readonly { share: number | null; won: boolean; finishedAt: number }[];
  /** Whether to shade the games that were lost. */
  losses?: boolean;
}>();

const perPoint = computed(() => Math.ceil(games.length / MOST_POINTS));

const points = computed(() => {
  const count = Math.ceil(games.length / perPoint.value);
  return Array.from({ length: count }, (_, index) => {
    const batch = games.slice(index * perPoint.value, (index + 1) * perPoint.value);
    const shares = batch.flatMap(({ share }) => share ?? []);
    return {
      share: shares.length > 0 ? shares.reduce((sum, each) => sum + each) / shares.length : null,
      lost: losses ? batch.filter(({ won }) => !won).length / batch.length : 0,
      x: ((index + 0.5) / count) * 100,
    };
  });
});
const line = computed(() =>
  points.value.flatMap(({ share, x }) => (share === null ? [] : `${x} ${100 - share * 100}`)),
);
const bars = computed(() => {
  const width = Math.min(WIDEST_BAR, 80 / points.value.length);
  return points.value
    .filter(({ lost }) => lost > 0)
    .map(({ x, lost }) => `M${x - width / 2} 100v${-100 * lost}h${width}V100z`)
    .join('');
});

function describePoint({ share, lost }: { share: number | null; lost: number }): string {
  if (share === null) return say('chart-lost');
  if (lost === 0) return formatShare(share);
  return lost === 1 ? say('point-lost', { share }) : say('point-partly-lost', { share, lost });
}

const days = computed(() =>
  [games[0], games.at(-1)].map((game) => formatDay(game?.finishedAt ?? 0)),
);
const description = computed(() =>
  say('chart-points', {
    shares: formatList(points.value.map(describePoint), 'and'),
  }),
);
</script>

<template>
  <figure v-if="games.length > 0">
    <figcaption>
      <b>{{ title }}</b>
      <small v-if="perPoint > 1" class="soft">{{
        say('games-to-a-point', { count: perPoint })
      }}</small>
      <small v-if="bars" class="key soft">{{
        say(perPoint > 1 ? 'chart-share-lost' : 'chart-lost')
      }}</small>
    </figcaption>
    <div class="chart soft" role="img" :aria-label="description">
      <div class="scale">
        <span v-for="share in [1, 0.5, 0]" :key="share">{{ formatShare(share) }}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="bars" :d="bars" />
        <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
        <polyline :points="line.join(' ')" />
        <path class="dots" :d="line.map((point) => `M${point}h0`).join('')" />
      </svg>
      <div class="days">
        <span>{{ days[0] }}</span><span>{{ days[1] }}</span>
      </div>
    </div>
  </figure>
</template>

<style scoped>
small {
  display: block;
}

.chart {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 6px 10px;
  margin: 14px 4px 0 0;
  font-size: 0.8125rem;
}

.scale,
.days {
  display: flex;
  justify-content: space-between;
}

.scale {
  flex-direction: column;
  margin-block: -0.7em;
  text-align: right;
}

.days {
  grid-column: 2;
}

svg {
  width: 100%;
  height: 110px;
  overflow: visible;
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}

svg * {
  vector-effect: non-scaling-stroke;
}

.grid {
  stroke: var(--line);
  stroke-width: 1;
}

.bars {
  fill: var(--alarm);
  opacity: 0.24;
  stroke: none;
}

.key::before {
  display: inline-block;
  width: 0.9em;
  height: 0.9em;
  margin-right: 0.4em;
  background: var(--alarm);
  opacity: 0.24;
  content: '';
  vertical-align: -0.1em;
}

.dots {
  stroke-width: 7;
}
</style>
