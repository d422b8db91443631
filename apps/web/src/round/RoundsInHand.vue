<script setup lang="ts">
// The way back to each round that was left, but for the one on the table.
import { nameCourse } from '@longrun/words';
import { say } from '@longrun/words/round';
import { screen } from '../shell/navigation.ts';
import { findNextHole, isInHand, loadRounds } from './saved-round.ts';
import { showRound } from './starting.ts';

const shown = screen.value.name === 'round' ? Number(screen.value.round) : null;
const rounds = loadRounds().filter((round) => isInHand(round) && round.number !== shown);
</script>

<template>
  <div v-if="rounds.length > 0" class="buttons">
    <button v-for="round in rounds" :key="round.attempt" class="button" @click="showRound(round)">
      {{ say('continue-course', { course: nameCourse(round.course), hole: findNextHole(round) }) }}
    </button>
  </div>
</template>

<style scoped>
.button {
  flex: 1 1 auto;
}
</style>
