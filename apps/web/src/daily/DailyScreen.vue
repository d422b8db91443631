<script setup lang="ts">
// Shows the player's game of a daily, or else offers it. Opening this screen starts nothing.
import type { VariantId } from '@longrun/engine';
import { shallowRef, watch } from 'vue';
import { token } from '../player/identity.ts';
import { fetchDaily } from './daily.ts';
import DailyOffer from './DailyOffer.vue';
import DailyTable from './DailyTable.vue';
import { findKeptDaily } from './kept-dailies.ts';

const { variant, date = undefined } = defineProps<{ variant: VariantId; date?: string }>();

// A game that this browser has kept opens at once, with or without the server.
const game = shallowRef(findKeptDaily(variant, date));

/** Reading the daily takes the game off the table if another device's stands in its place. */
function checkGameStands(): void {
  if (game.value) fetchDaily(variant, game.value.daily?.date).catch(() => undefined);
}

watch(token, checkGameStands, { immediate: true });
</script>

<template>
  <DailyTable v-if="game" :first="game" @gone="game = null" />
  <DailyOffer v-else :variant :date @found="game = $event" />
</template>
