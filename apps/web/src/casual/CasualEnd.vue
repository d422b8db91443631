<script setup lang="ts">
import { view } from '@longrun/engine';
import { resultOf, score, shareOfPar, type Par } from '@longrun/scoring';
import { computed, shallowRef } from 'vue';
import ShareButton from '../controls/ShareButton.vue';
import EndScreen from '../table/EndScreen.vue';
import { formatNumber } from '../format.ts';
import { replayLink } from '../links/link.ts';
import { show } from '../shell/navigation.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { parOf } from './archive.ts';
import { dealAgain, retry } from './casual-game.ts';

const { saved } = defineProps<{ saved: SavedGame }>();
const { game } = saved;

const par = shallowRef<Par | 'pending' | 'failed'>('pending');
parOf(game).then(
  (found) => (par.value = found),
  () => (par.value = 'failed'),
);

const share = computed(() =>
  typeof par.value === 'string' ? null : shareOfPar(game.setup.variant, resultOf(game), par.value),
);

const parNote = computed(() => {
  if (par.value === 'pending') return 'Working out par…';
  if (par.value === 'failed') return 'Par could not be worked out.';
  const points = formatNumber(par.value.score);
  if (!par.value.exact) return `The best score found for this deal is ${points}.`;
  if (share.value === null && par.value.won)
    return `This deal can be won. Par, its best win, is ${points}.`;
  return `Par, the best this deal allows, is ${points}.`;
});

const footnote = computed(() => {
  if (!saved.fresh) return 'A retry or practice game is not counted in your statistics.';
  return saved.helped ? 'Played with help, so it counts but sets no record.' : '';
});
</script>

<template>
  <EndScreen
    :view="view(game)"
    :score="score(game)"
    :seconds="saved.seconds"
    :share
    :par-note
    :footnote
  >
    <button class="button" @click="show({ name: 'review', game })">Review</button>
    <ShareButton label="Share" :path="replayLink(game)" />
    <button class="button" @click="retry()">Retry</button>
    <button class="button primary" autofocus @click="dealAgain">New deal</button>
  </EndScreen>
</template>
