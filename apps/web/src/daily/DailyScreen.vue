<script setup lang="ts">
import { variantOf, type VariantId } from '@longrun/engine';
import { ref, shallowRef } from 'vue';
import { messageOf } from '../format.ts';
import { show } from '../shell/navigation.ts';
import { answerTo, api, type DailyGame } from '../server/api.ts';
import DailyTable from './DailyTable.vue';
import { asPlayer, ensurePlayer, readDaily } from '../player/player.ts';

const { variant } = defineProps<{ variant: VariantId }>();

const game = shallowRef<DailyGame | null>(null);
const fault = ref('');

async function resumeOrStart(): Promise<DailyGame> {
  const { you } = await readDaily(variant);
  // A game begun before midnight is finished first.
  const begun = you?.unfinished ?? you?.game;
  if (begun) return begun;
  await ensurePlayer();
  return answerTo(api.daily[':variant'].games.$post({ param: { variant } }, asPlayer()));
}

async function open(): Promise<void> {
  fault.value = '';
  try {
    game.value = await resumeOrStart();
  } catch (error) {
    fault.value = messageOf(error);
  }
}

open();
</script>

<template>
  <DailyTable v-if="game" :first="game" />
  <main v-else class="waiting">
    <h1>Daily {{ variantOf(variant).name }}</h1>
    <p role="status">{{ fault || 'Dealing…' }}</p>
    <div class="buttons">
      <button v-if="fault" class="button" @click="open">Try again</button>
      <button class="button" :class="{ primary: fault }" @click="show({ name: 'casual' })">
        Back to my own game
      </button>
    </div>
  </main>
</template>

<style scoped>
.waiting {
  display: grid;
  place-content: center;
  gap: 16px;
  max-width: 30rem;
  min-height: 100dvh;
  margin: auto;
  padding: 20px;
  text-align: center;
}

.buttons {
  justify-content: center;
}
</style>
