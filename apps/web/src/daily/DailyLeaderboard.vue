<script setup lang="ts">
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/daily';
import RankedList from '../server/RankedList.vue';
import { fetchLeaderboard, type Daily } from './daily.ts';

defineProps<{ daily: Daily }>();
</script>

<template>
  <RankedList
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
