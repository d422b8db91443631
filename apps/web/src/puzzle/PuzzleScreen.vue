<script setup lang="ts">
// Finds the puzzle that the address means, and moves on to that puzzle's own address.
import { say } from '@longrun/words/puzzle-page';
import { GameError } from '@longrun/engine';
import { onUnmounted } from 'vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { badLink, screen } from '../shell/navigation.ts';
import WaitingScreen from '../shell/WaitingScreen.vue';
import { warn } from '../shell/warnings.ts';
import { choosePuzzle, recallPuzzle } from './choosing.ts';
import PuzzleTable from './PuzzleTable.vue';

const { id } = defineProps<{ id: string }>();

const puzzle = recallPuzzle(id);
let shown = true;
onUnmounted(() => (shown = false));

async function open(wanted: string): Promise<void> {
  try {
    const { number } = await choosePuzzle(wanted);
    if (shown) screen.value = { name: 'puzzle', id: String(number) };
  } catch (error) {
    if (error instanceof GameError) badLink.value = error;
    else warn(explainFailure(error));
    if (shown && !puzzle) screen.value = { name: 'casual' };
  }
}

if (!puzzle) void open(id);
</script>

<template>
  <PuzzleTable v-if="puzzle" :puzzle @next="open" />
  <WaitingScreen v-else :text="say('finding')" />
</template>
