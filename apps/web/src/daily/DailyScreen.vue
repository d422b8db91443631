<script setup lang="ts">
// Shows the player's game of a daily, or else offers it. Opening this screen starts nothing.
import type { VariantId } from '@longrun/engine';
import { shallowRef } from 'vue';
import { findKeptDaily } from './daily.ts';
import DailyOffer from './DailyOffer.vue';
import DailyTable from './DailyTable.vue';

const { variant, date = undefined } = defineProps<{ variant: VariantId; date?: string }>();

// A game that this browser has kept opens at once, with or without the server.
const game = shallowRef(findKeptDaily(variant, date));
</script>

<template>
  <DailyTable v-if="game" :first="game" @gone="game = null" />
  <DailyOffer v-else :variant :date @found="game = $event" />
</template>
