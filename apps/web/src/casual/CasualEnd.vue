<script setup lang="ts">
import { view } from '@longrun/engine';
import { resultOf, score, shareOfPar, type Par } from '@longrun/scoring';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/casual-end';
import { computed, shallowRef } from 'vue';
import ShareButton from '../controls/ShareButton.vue';
import { replayLink } from '../links/link.ts';
import { show } from '../shell/navigation.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import EndScreen from '../table/EndScreen.vue';
import { findPar } from './archive.ts';
import { dealAgain, retry } from './dealing.ts';

const { saved } = defineProps<{ saved: SavedGame }>();
const { game } = saved;

const par = shallowRef<Par | 'par-pending' | 'par-failed'>('par-pending');
findPar(game).then(
  (found) => (par.value = found),
  () => (par.value = 'par-failed'),
);

const share = computed(() =>
  typeof par.value === 'string' ? null : shareOfPar(game.setup, resultOf(game), par.value),
);

const parNote = computed(() => {
  if (typeof par.value === 'string') return say(par.value);
  const points = { score: par.value.score };
  if (!par.value.exact) return say('par-not-exact', points);
  return say(share.value === null && par.value.won ? 'par-is-a-win' : 'par', points);
});

const footnote = computed(() => {
  if (!saved.fresh) return say('not-counted');
  return saved.helped ? say('helped') : '';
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
    <button class="button" @click="show({ name: 'review', game })">{{ say('review') }}</button>
    <ShareButton :label="say('share')" :path="replayLink(game)" />
    <button class="button" @click="retry()">{{ sayOfCasual('retry') }}</button>
    <button class="button primary" autofocus @click="dealAgain()">
      {{ sayOfCasual('new-deal') }}
    </button>
  </EndScreen>
</template>
