<script setup lang="ts">
import { computed, ref, watch, type Component } from 'vue';
import CasualScreen from '../casual/CasualScreen.vue';
import { loadLater } from './later.ts';
import NamedDialog from './NamedDialog.vue';
import { screen, type Screen } from './navigation.ts';

const SCREENS: Record<Screen['name'], Component> = {
  casual: CasualScreen,
  daily: loadLater(() => import('../daily/DailyScreen.vue')),
  maker: loadLater(() => import('../maker/MakerScreen.vue')),
  match: loadLater(() => import('../match/MatchScreen.vue')),
  round: loadLater(() => import('../round/RoundScreen.vue')),
  puzzle: loadLater(() => import('../puzzle/PuzzleScreen.vue')),
  challenge: loadLater(() => import('../challenge/ChallengeScreen.vue')),
  review: loadLater(() => import('../review/ReviewScreen.vue')),
  solve: loadLater(() => import('../solve-my-game/SolveScreen.vue')),
};

const screenProps = computed(() =>
  Object.fromEntries(Object.entries(screen.value).filter(([key]) => key !== 'name')),
);

// Each visit starts afresh, even from one review or daily straight to another.
const visit = ref(0);
watch(screen, () => (visit.value += 1));
</script>

<template>
  <component
    :is="SCREENS[screen.name]"
    :key="screen.name === 'casual' ? 'casual' : visit"
    v-bind="screenProps"
  />
  <NamedDialog />
</template>
