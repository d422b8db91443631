<script setup lang="ts">
import { computed, type Component } from 'vue';
import { loadLater } from './later.ts';
import type { Screen } from './navigation.ts';

type Shown = Exclude<Screen, { name: 'casual' }>;

const SCREENS: Record<Shown['name'], Component> = {
  daily: loadLater(() => import('../daily/DailyScreen.vue')),
  maker: loadLater(() => import('../maker/MakerScreen.vue')),
  match: loadLater(() => import('../match/MatchScreen.vue')),
  round: loadLater(() => import('../round/RoundScreen.vue')),
  puzzle: loadLater(() => import('../puzzle/PuzzleScreen.vue')),
  challenge: loadLater(() => import('../challenge/ChallengeScreen.vue')),
  review: loadLater(() => import('../review/ReviewScreen.vue')),
  solve: loadLater(() => import('../solve-my-game/SolveScreen.vue')),
};

const { shown } = defineProps<{ shown: Shown }>();

const screenProps = computed(() =>
  Object.fromEntries(Object.entries(shown).filter(([key]) => key !== 'name')),
);
</script>

<template>
  <component :is="SCREENS[shown.name]" v-bind="screenProps" />
</template>
