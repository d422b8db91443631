<script setup lang="ts">
import { say as sayOfDaily } from '@longrun/words/daily';
import { say as sayOfRound } from '@longrun/words/round';
import { say } from '@longrun/words/weekly';
import { computed } from 'vue';
import { useMatchRequest } from '../match/use-match-request.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { show } from '../shell/navigation.ts';
import { showRound } from './starting.ts';
import { isThisWeek, startWeekly, type Weekly } from './weekly.ts';

const { weekly } = defineProps<{ weekly: Weekly }>();

const own = computed(() => weekly.you?.match);
const unfinished = computed(() => isThisWeek(weekly) && weekly.you?.unfinished);
const { request, send } = useMatchRequest(({ id }) => show({ name: 'match', id }));
</script>

<template>
  <button v-if="unfinished" class="button" @click="show({ name: 'match', id: unfinished.id })">
    {{ say('finish-last') }}
  </button>
  <button v-if="own" class="button primary" @click="show({ name: 'match', id: own.id })">
    {{
      own.status === 'over'
        ? say('my-card')
        : sayOfRound('continue', { hole: own.round?.hole ?? 1 })
    }}
  </button>
  <button v-else-if="isThisWeek(weekly)" class="button primary" @click="send(startWeekly)">
    {{ say('play') }}
  </button>
  <button
    v-if="weekly.number"
    class="button"
    @click="showRound({ course: weekly.course, number: weekly.number })"
  >
    {{ say('play-unranked') }}
  </button>
  <RequestStatus :request :working="sayOfDaily('daily-dealing')" />
</template>
