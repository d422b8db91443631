<script setup lang="ts">
import type { VariantId } from '@longrun/engine';
import type { Period } from '@longrun/match';
import { DAILY_VARIANTS } from '@longrun/solver';
import { formatDuration, formatNumber, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/daily';
import { say as sayOfStatistics } from '@longrun/words/statistics';
import { say as sayOfMenu } from '@longrun/words/menu';
import { say as sayOfServer } from '@longrun/words/server';
import { computed, ref, watch } from 'vue';
import CalendarDoors from '../calendar/CalendarDoors.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import DateStepper from '../controls/DateStepper.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import ErasePlayer from '../player/ErasePlayer.vue';
import PlayerName from '../player/PlayerName.vue';
import RequestStatus from '../server/RequestStatus.vue';
import { dialog, playedDate, screen } from '../shell/navigation.ts';
import { describeResult } from './daily-result.ts';
import DailyActions from './DailyActions.vue';
import DailyLeaderboard from './DailyLeaderboard.vue';
import DailyTimes from './DailyTimes.vue';
import { addDays, findToday } from './dates.ts';
import { useDaily } from './use-daily.ts';

const games = computed(() => DAILY_VARIANTS.map((value) => ({ value, label: nameVariant(value) })));

const beneath = screen.value.name === 'daily' ? screen.value : null;
const variant = ref<VariantId>(DAILY_VARIANTS.find((id) => id === beneath?.variant) ?? 'tripeaks');
/** With none, it follows the server's today. */
const chosenDate = ref(playedDate.value ?? beneath?.date);
const today = ref('');
const span = ref<Period | 'day'>('day');
const reading = useDaily(
  () => variant.value,
  () => chosenDate.value,
);
const { answer: daily, request, unreachable, reload, secondsToNext } = reading;

const date = computed({
  get: () => chosenDate.value ?? today.value,
  set: (value) => (chosenDate.value = value === '' || value >= today.value ? undefined : value),
});

watch(daily, (read) => read && (today.value = findToday(read)));
</script>

<template>
  <ModalSheet :title="say('daily-dialog-title')">
    <CalendarDoors />
    <ChoiceRow v-model="variant" :legend="say('daily-choice')" :choices="games" />
    <DateStepper
      v-if="today"
      :earlier="say('daily-day-before')"
      :later="say('daily-day-after')"
      :latest="date === today"
      @step="date = addDays(date, $event)"
    >
      <label class="field">
        <span class="unseen">{{ say('daily-date') }}</span>
        <input v-model.lazy="date" type="date" :max="today" />
      </label>
    </DateStepper>
    <template v-if="!daily">
      <RequestStatus :request :advice="unreachable ? say('daily-others-work') : ''" />
      <button v-if="unreachable" class="button" @click="reload">
        {{ sayOfServer('server-try-again') }}
      </button>
    </template>
    <template v-else>
      <DailyTimes :daily />
      <dl class="tiles">
        <div>
          <dt>{{ say('daily-streak') }}</dt>
          <dd>{{ formatNumber(daily.you?.streak.current ?? 0) }}</dd>
        </div>
        <div v-if="daily.par">
          <dt>{{ say('daily-par') }}</dt>
          <dd>{{ formatNumber(daily.par.score) }}</dd>
        </div>
        <div v-else>
          <dt>{{ sayOfStatistics('best-streak') }}</dt>
          <dd>{{ formatNumber(daily.you?.streak.best ?? 0) }}</dd>
        </div>
        <div>
          <dt>{{ say('daily-next') }}</dt>
          <dd>
            <span role="timer">{{ formatDuration(secondsToNext) }}</span>
          </dd>
        </div>
      </dl>
      <p v-if="daily.you?.game?.result">
        <b>{{ describeResult(daily.you.game.result) }}</b>
      </p>
      <DailyLeaderboard v-model="span" :daily />
      <template v-if="daily.you">
        <PlayerName :name="daily.you.name" @renamed="reload" />
        <button class="button" @click="dialog = 'devices'">
          {{ sayOfMenu('devices') }}
        </button>
        <ErasePlayer />
      </template>
    </template>
    <template v-if="daily" #actions>
      <DailyActions :daily @today="chosenDate = undefined" />
    </template>
  </ModalSheet>
</template>

<style scoped>
.tiles {
  grid-template-columns: repeat(auto-fit, minmax(4.9rem, 1fr));
  font-variant-numeric: tabular-nums;
}

.tiles > div {
  padding-inline: 0;
}

.tiles dd {
  font-size: 1.15rem;
  white-space: nowrap;
}
</style>
