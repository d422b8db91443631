<script setup lang="ts">
import type { MatchView } from '@longrun/match';
import { say } from '@longrun/words/friends';
import RequestStatus from '../server/RequestStatus.vue';
import { show } from '../shell/navigation.ts';
import { askForRematch, findOwnSeat } from './matches.ts';
import { useMatchRequest } from './use-match-request.ts';

defineProps<{ match: MatchView }>();

const { request, send } = useMatchRequest(({ id }) => show({ name: 'match', id }));
</script>

<template>
  <button
    v-if="findOwnSeat(match)?.present"
    class="button primary"
    @click="send(() => askForRematch(match))"
  >
    {{ say(match.rematch ? 'rematch-join' : 'rematch') }}
  </button>
  <RequestStatus :request />
  <p class="unseen" role="status">{{ match.rematch ? say('rematch-ready') : '' }}</p>
</template>
