<script setup lang="ts">
import type { Game } from '@longrun/engine';
import { shallowRef } from 'vue';
import ReviewSummary from './ReviewSummary.vue';
import ReviewTable from './ReviewTable.vue';
import type { ReplayStart } from './use-replay.ts';
import { useReviews } from './use-reviews.ts';

const { game } = defineProps<{ game: Game }>();

const { fair, review, progress, fault } = useReviews(game);
const start = shallowRef<ReplayStart | null>(null);
</script>

<template>
  <ReviewTable v-if="start" :game :fair :review :fault :start @close="start = null" />
  <ReviewSummary v-else :game :fair :progress :fault @open="start = $event" />
</template>

<style>
/* It must stand out from the accent and the ink, on a light table as on a dark one. */
body {
  --cost: #ff8a70;
}

[data-theme='light'] body {
  --cost: #c2361f;
}
</style>
