<script setup lang="ts">
import { view } from '@longrun/engine';
import { say } from '@longrun/words/menu';
import { say as sayOfRound } from '@longrun/words/round';
import { say as sayOfTable } from '@longrun/words/table';
import { computed } from 'vue';
import { casual } from '../casual/casual-game.ts';
import { retry } from '../casual/dealing.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import ShareButton from '../controls/ShareButton.vue';
import GlobeIcon from '../language/GlobeIcon.vue';
import { dealLink, replayLink } from '../links/link.ts';
import { applyUpdate, update } from '../offline/offline.ts';
import { holeInPlay } from '../round/hole-in-play.ts';
import { canGoOn } from '../table/finishing.ts';
import { dialog, finishGame, screen, show } from './navigation.ts';
import WaysToPlay from './WaysToPlay.vue';

const DIALOGS = ['friends', 'statistics', 'settings', 'devices', 'keys'] as const;

/** The table asks before finishing, except where only an undo is left. */
const finishesAtOnce = computed(
  () => screen.value.name === 'casual' && !canGoOn(view(casual.value.game)),
);

function finish(): void {
  finishGame.value?.();
  dialog.value = null;
}
</script>

<template>
  <ModalSheet :title="say('title')">
    <WaysToPlay />
    <div class="list pairs">
      <button v-for="name in DIALOGS" :key="name" class="button" @click="dialog = name">
        <GlobeIcon v-if="name === 'settings'" />
        {{ say(name) }}
      </button>
      <button v-if="update" class="button primary" @click="applyUpdate">{{ say('update') }}</button>
    </div>
    <div class="list">
      <h3>{{ say('this-game') }}</h3>
      <template v-if="screen.name === 'casual'">
        <ShareButton :label="say('share-deal')" :path="dealLink(casual.game.setup)" />
        <button v-if="casual.game.moves.length > 0" class="button" @click="retry()">
          {{ say('retry') }}
        </button>
      </template>
      <button v-else class="button" @click="show({ name: 'casual' })">{{ say('back') }}</button>
      <ShareButton
        v-if="screen.name === 'review'"
        :label="say('share-replay')"
        :path="replayLink(screen.game)"
      />
      <template v-if="finishGame">
        <button class="button" @click="finish">
          {{ holeInPlay ? sayOfRound('finish') : sayOfTable('finish') }}
        </button>
        <p v-if="finishesAtOnce" class="soft">{{ say('finish-is-a-loss') }}</p>
      </template>
    </div>
    <p class="soft">{{ say('privacy') }}</p>
  </ModalSheet>
</template>

<style scoped>
.list {
  display: grid;
  gap: 8px;
}

.pairs {
  grid-template-columns: repeat(auto-fit, minmax(min(max(7.5rem, 40%), 100%), 1fr));
}

.pairs .button {
  padding-inline: 0.4em;
  line-height: 1.1;
}

.pairs > :is(:first-child, .primary) {
  grid-column: 1 / -1;
}
</style>
