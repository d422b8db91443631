<script setup lang="ts">
import { view } from '@longrun/engine';
import { isOutrankedByWin, resultOf, score } from '@longrun/scoring';
import { formatScore } from '@longrun/words';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/casual-end';
import { computed } from 'vue';
import ShareButton from '../controls/ShareButton.vue';
import { replayLink } from '../links/link.ts';
import { show } from '../shell/navigation.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import EndScreen from '../table/EndScreen.vue';
import { useMarks } from '../table/use-marks.ts';
import { findPar, toPastGame } from './archive.ts';
import { dealAgain, retry } from './dealing.ts';

const { saved } = defineProps<{ saved: SavedGame }>();
const { game } = saved;

const { marks, failed } = useMarks(() => game, findPar);

const ended = computed(() => toPastGame(saved, marks.value?.par));

const parNote = computed(() => {
  const par = marks.value?.par;
  if (!par) return say(failed.value ? 'par-failed' : 'par-pending');
  const score = formatScore(game.setup, par.score);
  if (!par.exact) return say('par-not-exact', { score });
  const missedWin = isOutrankedByWin(game.setup, resultOf(game), par);
  return say(missedWin ? 'par-is-a-win' : 'par', { score });
});

const footnote = computed(() => {
  if (!saved.fresh) return say('not-counted');
  return saved.helped ? say('helped') : '';
});
</script>

<template>
  <EndScreen :view="view(game)" :score="score(game)" :ended :marks :par-note :footnote>
    <button class="button" @click="show({ name: 'review', game })">
      {{ sayOfCasual('review') }}
    </button>
    <ShareButton :label="say('share')" :path="replayLink(game)" />
    <button class="button" @click="retry()">{{ sayOfCasual('retry') }}</button>
    <button class="button primary" autofocus @click="dealAgain()">
      {{ sayOfCasual('new-deal') }}
    </button>
  </EndScreen>
</template>
