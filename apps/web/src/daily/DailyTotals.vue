<script setup lang="ts">
import { findPeriodDates, type Period } from '@longrun/match';
import { explainTotals, formatNumber, nameTotals } from '@longrun/words';
import { say } from '@longrun/words/daily-totals';
import { computed, ref, watch } from 'vue';
import DateStepper from '../controls/DateStepper.vue';
import RankedList from '../server/RankedList.vue';
import { fetchTotals, type Daily } from './daily.ts';
import { addDays, findToday } from './dates.ts';

const { daily, period } = defineProps<{ daily: Daily; period: Period }>();

/** Any day of the period that is shown. */
const date = ref(daily.date);
const dates = computed(() => findPeriodDates(period, date.value));
const isLatest = computed(() => dates.value.to >= findToday(daily));

watch([() => daily.date, () => period], () => (date.value = daily.date));
</script>

<template>
  <DateStepper
    :earlier="say(`earlier-${period}`)"
    :later="say(`later-${period}`)"
    :latest="isLatest"
    @step="date = addDays($event < 0 ? dates.from : dates.to, $event)"
  >
    <b role="status">{{ nameTotals(period, dates.from) }}</b>
  </DateStepper>
  <RankedList
    v-slot="{ entry }"
    :key="`${period} ${dates.from}`"
    :subject="daily"
    :fetch-page="(after) => fetchTotals(daily.variant, period, date, after)"
    :figure="say('points')"
    :nobody="say('nobody')"
  >
    <small class="soft">{{ say('days', { count: entry.days }) }}</small>
    {{ formatNumber(entry.points) }}
  </RankedList>
  <small class="soft">{{ explainTotals(period) }}</small>
</template>
