<script setup lang="ts">
import { fromRecord, isOver } from '@longrun/engine';
import { dailyOptions } from '@longrun/solver';
import { formatDate, nameVariant } from '@longrun/words';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/daily';
import { computed, onBeforeUnmount, onMounted, watch } from 'vue';
import ShareButton from '../controls/ShareButton.vue';
import ToolButton from '../controls/ToolButton.vue';
import { dailyLink } from '../links/link.ts';
import { useServerGame } from '../server/use-server-game.ts';
import { dialog, playedDate, show } from '../shell/navigation.ts';
import type { PastGame } from '../storage/past-game.ts';
import EndScreen from '../table/EndScreen.vue';
import LeaveTool from '../table/LeaveTool.vue';
import PlayTable from '../table/PlayTable.vue';
import { useEndScreen } from '../table/use-end-screen.ts';
import { useMarks } from '../table/use-marks.ts';
import { writeShareText } from './daily-result.ts';
import type { DailyGame } from './daily.ts';
import { nameLocalTime } from './dates.ts';

const { first } = defineProps<{ first: DailyGame }>();
const emit = defineEmits<{ gone: [] }>();

const {
  confirmed: game,
  table,
  refusal,
  waiting,
  notice,
  gone,
  tap,
} = useServerGame('games', first);
const endShown = useEndScreen(table);
const { variant } = first.view;
const { date = '', closesAt = '' } = first.daily ?? {};
const { marks } = useMarks(() => (game.value.record ? fromRecord(game.value.record) : null));
const parNote = computed(() =>
  game.value.record
    ? say('daily-par-ready')
    : say('daily-par-later', nameLocalTime(Date.parse(closesAt))),
);

const ended = computed<PastGame>(() => {
  const { id, view, score, result, record = null } = game.value;
  return {
    ...{ id, record, variant, ...dailyOptions(variant), daily: date, finishedAt: Date.now() },
    ...{ won: view.status === 'won', score: score.total, longestRun: view.longestRun },
    ...{ fresh: true, helped: false, shareOfPar: result?.shareOfPar ?? null },
  };
});

watch(gone, () => emit('gone'));
onMounted(() => (playedDate.value = date));
onBeforeUnmount(() => (playedDate.value = null));

function showLeaderboard(): void {
  endShown.value = false;
  dialog.value = 'dailies';
}
</script>

<template>
  <PlayTable
    :state="table"
    :refusal
    :waiting
    :notice
    :title="nameVariant(variant)"
    :subtitle="say('daily-subtitle', { date: formatDate(date) })"
    :finish-warning="say('daily-finish-warning')"
    @move="tap"
  >
    <template #first-tool>
      <LeaveTool />
      <ToolButton
        icon="daily"
        :label="say('daily-ranks')"
        aria-haspopup="dialog"
        @click="showLeaderboard"
      />
    </template>
    <template #ways-out>
      <template v-if="isOver(table.view.status)">
        <button class="button" @click="endShown = true">{{ sayOfCasual('result') }}</button>
        <button class="button" @click="showLeaderboard">{{ say('daily-leaderboard') }}</button>
        <button class="button primary" @click="show({ name: 'casual' })">
          {{ say('daily-play-on') }}
        </button>
      </template>
    </template>
  </PlayTable>
  <EndScreen
    v-if="endShown"
    :view="game.view"
    :score="game.score"
    :ended
    :marks
    :par-note
    footnote=""
    @close="endShown = false"
  >
    <ShareButton
      :label="say('daily-share')"
      :text="writeShareText(game)"
      :path="dailyLink(variant, date)"
    />
    <button class="button" @click="showLeaderboard">{{ say('daily-leaderboard') }}</button>
    <button
      v-if="game.record"
      class="button"
      @click="show({ name: 'review', game: fromRecord(game.record) })"
    >
      {{ say('daily-review') }}
    </button>
    <button class="button primary" autofocus @click="show({ name: 'casual' })">
      {{ say('daily-play-on') }}
    </button>
  </EndScreen>
</template>
