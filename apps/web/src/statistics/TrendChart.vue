<script setup lang="ts">
import { formatDay, formatList, formatShare } from '@longrun/words';
import { say } from '@longrun/words/statistics';
import { computed } from 'vue';

const MOST_POINTS = 40;

/** A share from 0 to 1 for each game, oldest first. */
const { games } = defineProps<{
  title: string;
  games: readonly { share: number; finishedAt: number }[];
}>();

const perPoint = computed(() => Math.ceil(games.length / MOST_POINTS));

const points = computed(() => {
  const count = Math.ceil(games.length / perPoint.value);
  return Array.from({ length: count }, (_, index) => {
    const batch = games.slice(index * perPoint.value, (index + 1) * perPoint.value);
    const share = batch.reduce((sum, game) => sum + game.share, 0) / batch.length;
    return { share, x: count > 1 ? (index / (count - 1)) * 100 : 50, y: 100 - share * 100 };
  });
});

const days = computed(() =>
  [games[0], games.at(-1)].map((game) => formatDay(game?.finishedAt ?? 0)),
);
const description = computed(() =>
  say('chart-points', {
    shares: formatList(
      points.value.map(({ share }) => formatShare(share)),
      'and',
    ),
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
    </figcaption>
    <div class="chart soft" role="img" :aria-label="description">
      <div class="scale">
        <span v-for="share in [1, 0.5, 0]" :key="share">{{ formatShare(share) }}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
        <polyline :points="points.map(({ x, y }) => `${x},${y}`).join(' ')" />
        <path class="dots" :d="points.map(({ x, y }) => `M${x} ${y}h0`).join('')" />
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

.dots {
  stroke-width: 7;
}
</style>
