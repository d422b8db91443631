<script setup lang="ts">
import { PERIODS, type Period } from '@longrun/match';
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/daily';
import { say as sayOfTotals } from '@longrun/words/daily-totals';
import { computed } from 'vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import RankedList from '../server/RankedList.vue';
import { fetchLeaderboard, type Daily } from './daily.ts';
import DailyTotals from './DailyTotals.vue';

const spans = computed(() =>
  (['day', ...PERIODS] as const).map((value) => ({
    value,
    label: sayOfTotals(`choice-${value}`),
  })),
);

defineProps<{ daily: Daily }>();
const span = defineModel<Period | 'day'>({ required: true });
</script>

<template>
  <ChoiceRow v-model="span" :legend="sayOfTotals('choose')" :choices="spans" />
  <DailyTotals v-if="span !== 'day'" :daily :period="span" />
  <RankedList
    v-else
    v-slot="{ entry }"
    :subject="daily"
    :fetch-page="(after) => fetchLeaderboard(daily, after)"
    :figure="say('daily-score')"
    :nobody="say(daily.closed ? 'daily-nobody' : 'daily-nobody-yet')"
  >
    <small v-if="entry.won" class="soft">{{ say('daily-won') }}</small>
    {{ formatNumber(entry.score) }}
  </RankedList>
</template>
