<script setup lang="ts">
import { findPeriodDates, type Period } from '@longrun/match';
import { explainTotals, formatNumber, nameTotals } from '@longrun/words';
import { say } from '@longrun/words/daily-totals';
import { computed, ref, watch } from 'vue';
import LineIcon from '../controls/LineIcon.vue';
import RankedList from '../server/RankedList.vue';
import { fetchTotals, type Daily } from './daily.ts';
import { addDays, findToday } from './dates.ts';

const { daily, period } = defineProps<{ daily: Daily; period: Period }>();

/** Any day of the period that is shown. */
const date = ref(daily.date);
const dates = computed(() => findPeriodDates(period, date.value));
const isLatest = computed(() => dates.value.to >= findToday(daily));

watch([() => daily.date, () => period], () => (date.value = daily.date));

function showLater(): void {
  if (!isLatest.value) date.value = addDays(dates.value.to, 1);
}
</script>

<template>
  <div class="period">
    <button
      class="button"
      data-repeats
      :aria-label="say(`earlier-${period}`)"
      @click="date = addDays(dates.from, -1)"
    >
      <LineIcon name="back" />
    </button>
    <b role="status">{{ nameTotals(period, dates.from) }}</b>
    <button
      class="button"
      data-repeats
      :aria-label="say(`later-${period}`)"
      :aria-disabled="isLatest"
      @click="showLater"
    >
      <LineIcon name="forward" />
    </button>
  </div>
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

<style scoped>
.period {
  display: grid;
  grid-template-columns: 44px minmax(0, 1fr) 44px;
  align-items: center;
  gap: 6px;
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}

.period .button {
  padding: 0;
}
</style>
