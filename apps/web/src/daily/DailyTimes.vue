<script setup lang="ts">
import { formatDate } from '@longrun/words';
import { say } from '@longrun/words/daily';
import { computed } from 'vue';
import type { Daily } from './daily.ts';
import { findNextStart, findToday, nameLocalTime } from './dates.ts';

const { daily } = defineProps<{ daily: Daily }>();

const text = computed(() => {
  const date = formatDate(daily.date, { weekday: 'long', day: 'numeric', month: 'long' });
  const closing = nameLocalTime(Date.parse(daily.closesAt));
  if (daily.closed) return say('daily-times-closed', { date: formatDate(daily.date) });
  if (daily.date === findToday(daily))
    return say('daily-times-open', { date, ...nameLocalTime(findNextStart(daily)) });
  return daily.you?.game
    ? say('daily-times-finishing', { date, ...closing })
    : say('daily-times-too-late', { date, time: closing.time });
});
</script>

<template>
  <p>{{ text }}</p>
</template>
