<script setup lang="ts">
import { isOver, variantOf } from '@longrun/engine';
import { computed, onUnmounted, watchEffect } from 'vue';
import ShareButton from '../controls/ShareButton.vue';
import ToolButton from '../controls/ToolButton.vue';
import EndScreen from '../table/EndScreen.vue';
import { messageOf } from '../format.ts';
import { dailyLink } from '../links/link.ts';
import { dialog, playedDate, show } from '../shell/navigation.ts';
import PlayTable from '../table/PlayTable.vue';
import TableBar from '../table/TableBar.vue';
import { useEndScreen } from '../table/use-end-screen.ts';
import { warn } from '../shell/warnings.ts';
import type { DailyGame } from '../server/api.ts';
import { addDailyToHistory, spoilerFreeResult } from './daily-result.ts';
import { formatDate } from './dates.ts';
import { useMoveQueue } from './use-move-queue.ts';

const { first } = defineProps<{ first: DailyGame }>();

const { game, state, refusal, stalled, tap } = useMoveQueue(first);
const endShown = useEndScreen(state);
const over = computed(() => isOver(state.value.view.status));
const { variant } = first.view;

playedDate.value = first.daily?.date ?? null;
onUnmounted(() => (playedDate.value = null));
watchEffect(() => addDailyToHistory(game.value).catch((error) => warn(messageOf(error))));

function showLeaderboard(): void {
  endShown.value = false;
  dialog.value = 'dailies';
}
</script>

<template>
  <PlayTable
    :state
    :refusal
    :title="variantOf(variant).name"
    :subtitle="`Daily, ${formatDate(first.daily?.date ?? '')}`"
    @move="tap"
  >
    <template #news>
      <TableBar
        v-if="stalled"
        text="Reconnecting. Your moves are kept, and will be sent in order."
      />
    </template>
    <template #first-tool>
      <ToolButton icon="back" label="Leave" note="it is saved" @click="show({ name: 'casual' })" />
      <ToolButton icon="daily" label="Ranks" aria-haspopup="dialog" @click="showLeaderboard" />
    </template>
    <template #ways-out>
      <template v-if="over">
        <button class="button" @click="endShown = true">Result</button>
        <button class="button" @click="showLeaderboard">Leaderboard</button>
        <button class="button primary" @click="show({ name: 'casual' })">Play on</button>
      </template>
    </template>
  </PlayTable>
  <EndScreen
    v-if="endShown"
    :view="game.view"
    :score="game.score"
    :share="game.result?.shareOfPar ?? null"
    par-note="Par and the review are in the archive once this daily has closed, at 01:00 UTC."
    footnote=""
    @close="endShown = false"
  >
    <ShareButton label="Share result" :text="spoilerFreeResult(game)" :path="dailyLink(variant)" />
    <button class="button" @click="showLeaderboard">Leaderboard</button>
    <button class="button primary" autofocus @click="show({ name: 'casual' })">Play on</button>
  </EndScreen>
</template>
