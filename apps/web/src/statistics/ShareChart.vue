<script setup lang="ts">
import { say } from '@longrun/words/statistics';
import { computed } from 'vue';
import type { PastGame } from '../storage/past-game.ts';
import TrendChart from './TrendChart.vue';
import { useAccuracies } from './use-accuracies.ts';

const { games } = defineProps<{ games: readonly PastGame[] }>();

const counted = computed(() => games.filter(({ fresh }) => fresh));
const { accuracies, waiting } = useAccuracies(counted);

/** A loss is listed even if it has no share. */
function listShares(read: (game: PastGame) => number | null | undefined) {
  return counted.value.flatMap((game) => {
    const share = read(game) ?? null;
    return share === null && game.won
      ? []
      : [{ share, won: game.won, finishedAt: game.finishedAt }];
  });
}

const measured = computed(() =>
  listShares(({ id }) => accuracies.get(id)).filter(({ share }) => share !== null),
);
</script>

<template>
  <TrendChart :title="say('accuracy-chart')" :games="measured" />
  <p v-if="waiting > 0" class="soft">{{ say('accuracy-pending', { count: waiting }) }}</p>
  <TrendChart :title="say('chart')" losses :games="listShares(({ shareOfPar }) => shareOfPar)" />
</template>
