<script setup lang="ts">
import { nameGame } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { say as sayOfWays } from '@longrun/words/ways';
import { computed, watch } from 'vue';
import { notePageChanged } from '../controls/double-tap.ts';
import LineIcon from '../controls/LineIcon.vue';
import { show } from '../shell/navigation.ts';
import { usePageTitle } from '../shell/use-page-title.ts';
import ChooseGame from './ChooseGame.vue';
import { replaceEntry } from './clearing.ts';
import EnterCards from './EnterCards.vue';
import { beginEntry, findFifth } from './entry.ts';
import FollowSolver from './FollowSolver.vue';
import { keep, kept } from './kept-entry.ts';

const STAGES = { choose: ChooseGame, enter: EnterCards, follow: FollowSolver };

const stage = computed(() =>
  kept.value.stage === 'follow' && findFifth(kept.value.entry) ? 'enter' : kept.value.stage,
);

usePageTitle(() => sayOfWays('solve'));
watch(stage, notePageChanged, { flush: 'post', immediate: true });
</script>

<template>
  <main class="solve" :class="stage">
    <header>
      <button class="button quiet" :aria-label="say('leave')" @click="show({ name: 'casual' })">
        <LineIcon name="close" />
      </button>
      <h1>
        <template v-if="stage === 'choose'">{{ sayOfWays('solve') }}</template>
        <button v-else @click="keep({ stage: 'choose' })">
          {{ sayOfWays('solve') }}{{ ' ' }}
          <small class="soft">{{ nameGame(kept.entry) }} <LineIcon name="down" /></small>
        </button>
      </h1>
      <button
        v-if="stage !== 'choose'"
        class="button quiet"
        @click="replaceEntry(beginEntry(kept.entry, false), 'choose')"
      >
        {{ say('clear') }}
      </button>
    </header>
    <component :is="STAGES[stage]" />
  </main>
</template>

<style src="./solve.css"></style>
