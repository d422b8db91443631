<script setup lang="ts">
import type { Move } from '@longrun/engine';
import { goalProgress } from '@longrun/scoring';
import { dailyDate, locateChallenge, type Challenge } from '@longrun/solver';
import { describeGoalProgress, formatDate } from '@longrun/words';
import { nameGoal, nameVariant } from '@longrun/words';
import { say as sayOfPage } from '@longrun/words/calendar';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/challenges';
import { say as sayOfTable } from '@longrun/words/table';
import { computed, ref, watch } from 'vue';
import { openDay } from '../calendar/chosen-day.ts';
import { confirm } from '../controls/confirm.ts';
import ToolButton from '../controls/ToolButton.vue';
import { settings } from '../settings/settings.ts';
import { findEndingPause, riseAfter } from '../table/ending-pause.ts';
import LeaveTool from '../table/LeaveTool.vue';
import PlayTable from '../table/PlayTable.vue';
import { useRefusal } from '../table/use-refusal.ts';
import { useTableState } from '../table/use-table-state.ts';
import TableBar from '../table/TableBar.vue';
import ChallengeMet from './ChallengeMet.vue';
import GoalMeter from './GoalMeter.vue';
import { useChallengeTry } from './use-challenge-try.ts';

const { challenge } = defineProps<{ challenge: Challenge }>();

const { number, level, goal } = challenge;
const { id, game, watching, ...acts } = useChallengeTry(challenge);
const state = useTableState(id, game);
const progress = computed(() => goalProgress(game.value, goal));
const status = computed(() => (watching.value ? 'watching' : progress.value.status));

const { date: ownDate } = locateChallenge(number);
const date = ownDate !== null && ownDate <= dailyDate(Date.now()) ? ownDate : null;
const subtitle = computed(() =>
  sayOfPage('subtitle', {
    level: say('level', { level }),
    which: date
      ? formatDate(date, { day: 'numeric', month: 'short' })
      : say('numbered', { number }),
  }),
);

const { refusal, tryMove } = useRefusal(acts.makeMove);
const metShown = ref(false);

function move(made: Move): void {
  if (status.value === 'met') metShown.value = true;
  else if (watching.value) refusal.value = { move: made, reason: sayOfPage('only-watching') };
  else tryMove(made);
}

async function startOver(): Promise<void> {
  const agreed =
    status.value !== 'open' ||
    game.value.moves.length === 0 ||
    (await confirm({
      title: sayOfPage('start-over-title'),
      text: sayOfPage('try-costs-nothing'),
      yes: say('retry'),
      no: sayOfTable('finish-no'),
    }));
  if (agreed) acts.tryAgain();
}

watch(status, (now, before) => {
  metShown.value = false;
  if (now !== 'met' || before !== 'open') return;
  riseAfter(findEndingPause(state.value.view.status === 'won'), () => (metShown.value = true));
});
</script>

<template>
  <PlayTable
    draws-by-hand
    :state
    :refusal
    :subtitle
    :title="nameVariant(state.view.variant)"
    :finish-warning="sayOfPage('try-costs-nothing')"
    @move="move"
  >
    <template #figures><GoalMeter :challenge :progress /></template>
    <template v-if="settings.calm" #aside>
      <TableBar
        :label="`${nameGoal(state.view, goal)}.`"
        :text="describeGoalProgress(goal, progress)"
      />
    </template>
    <template #news>
      <TableBar v-if="watching" stacked :text="sayOfPage('watching')">
        <button class="button" @click="acts.stopWatching">{{ sayOfPage('stop-watching') }}</button>
        <button class="button primary" @click="acts.tryAgain">{{ say('retry') }}</button>
      </TableBar>
      <TableBar v-else-if="status === 'met'" stacked :text="say('met')">
        <button class="button" @click="metShown = true">{{ sayOfCasual('result') }}</button>
        <button class="button primary" @click="openDay(date)">{{ say('title') }}</button>
      </TableBar>
      <TableBar v-else-if="status === 'missed'" stacked :text="say('missed')">
        <button class="button" @click="acts.watchWay">{{ say('show-way') }}</button>
        <button class="button primary" @click="acts.tryAgain">{{ say('retry') }}</button>
      </TableBar>
    </template>
    <template #first-tool>
      <LeaveTool />
      <ToolButton
        icon="daily"
        :label="sayOfPage('goals')"
        aria-haspopup="dialog"
        @click="openDay(date)"
      />
      <ToolButton icon="deal" :label="sayOfPage('start-over')" @click="startOver" />
    </template>
  </PlayTable>
  <ChallengeMet v-if="metShown" :challenge :date @close="metShown = false" />
</template>
