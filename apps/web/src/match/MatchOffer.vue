<script setup lang="ts">
// For someone without a seat: the way to one, or why there is none.
import type { MatchView } from '@longrun/match';
import { explainMatchRefusal } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { say as sayOfPlayer } from '@longrun/words/player';
import RequestStatus from '../server/RequestStatus.vue';
import { describeMatchRules, joinAs, nameHost, nameMatch } from './matches.ts';
import MatchPanel from './MatchPanel.vue';
import SeatList from './SeatList.vue';
import { useMatchRequest } from './use-match-request.ts';
import { usePlayerName } from './use-player-name.ts';
import WaysOut from './WaysOut.vue';

const { match } = defineProps<{ match: MatchView }>();
const emit = defineEmits<{ change: [match: MatchView] }>();

const { known, typed } = usePlayerName();
const { request, send } = useMatchRequest((joined) => emit('change', joined));

function join(): Promise<boolean> {
  return send(() => joinAs(match, typed.value === known.value ? null : typed.value));
}
</script>

<template>
  <MatchPanel
    growing
    :title="nameMatch(match)"
    :rules="describeMatchRules(match)"
    :note="match.joinRefusal || !nameHost(match) ? '' : say('invited', { host: nameHost(match) })"
  >
    <p v-if="match.joinRefusal" role="status">
      {{ explainMatchRefusal(match.joinRefusal, match) }}
    </p>
    <form v-else @submit.prevent="join">
      <label class="field">
        {{ sayOfPlayer('name-field') }}
        <input v-model="typed" autocomplete="nickname" maxlength="512" required />
      </label>
      <button class="button primary">{{ say('join') }}</button>
      <RequestStatus :request />
      <p class="soft">{{ say('no-account') }}</p>
    </form>
    <SeatList :match />
    <WaysOut :anew="!!match.joinRefusal" />
  </MatchPanel>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}
</style>
