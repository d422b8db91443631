<script setup lang="ts">
import { say } from '@longrun/words/feel';
import { ref, useTemplateRef, watch } from 'vue';
import { still } from '../settings/appearance.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import type { TableState } from '../table/table-state.ts';
import TableBar from '../table/TableBar.vue';
import { playSample } from './sounds.ts';

const GOOD_RUN = 5;
/** A player who plays on has answered. */
const MOVES_SHOWN = 5;

const { state } = defineProps<{ state: TableState }>();

const bar = useTemplateRef('bar');
const movesLeft = ref(0);

function mayOffer(): boolean {
  const { sounds, soundsOffered, calm, tutorialDone } = settings;
  return tutorialDone && !sounds && !soundsOffered && !calm && !still.value;
}

function accept(): void {
  movesLeft.value = 0;
  changeSettings({ sounds: true });
  playSample();
}

// It waits for the draw that ends a good run, so as not to break into one.
watch(
  () => state,
  ({ events }, before) => {
    const runEnded = before.view.run >= GOOD_RUN && events[0]?.type === 'drew';
    movesLeft.value = runEnded && mayOffer() ? MOVES_SHOWN : movesLeft.value - 1;
  },
);
// Behind more pressing words it has not been seen, and waits for another run.
watch(bar, (shown) => {
  if (!shown) return;
  if ((shown.$el as Element).previousElementSibling) movesLeft.value = 0;
  else changeSettings({ soundsOffered: true });
});
</script>

<template>
  <TableBar v-if="movesLeft > 0 && !settings.sounds" ref="bar" :text="say('offer')">
    <button class="button primary" @click="accept">{{ say('offer-yes') }}</button>
    <button class="button" @click="movesLeft = 0">{{ say('offer-no') }}</button>
  </TableBar>
</template>

<style scoped>
.button {
  min-width: 44px;
}
</style>
