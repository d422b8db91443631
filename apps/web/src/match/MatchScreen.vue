<script setup lang="ts">
// Shows a race, a round or a table as it stands for this player. Opening this screen takes no seat.
import { toRulesChoice } from '@longrun/engine';
import { say } from '@longrun/words/friends';
import { say as sayOfMenu } from '@longrun/words/menu';
import { say as sayOfServer } from '@longrun/words/server';
import { computed, onBeforeUnmount, onWatcherCleanup, ref, watch, watchEffect } from 'vue';
import { isRefused } from '../server/failure.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { playedRules } from '../shell/navigation.ts';
import { findOwnSeat, isRound, type OpenMatch } from './matches.ts';
import MatchLobby from './MatchLobby.vue';
import MatchOffer from './MatchOffer.vue';
import MatchPanel from './MatchPanel.vue';
import RaceResult from './RaceResult.vue';
import RaceTable from './RaceTable.vue';
import RoundResult from './RoundResult.vue';
import RoundTable from './RoundTable.vue';
import SharedTable from './SharedTable.vue';
import { useMatch } from './use-match.ts';
import WaysOut from './WaysOut.vue';

/** Lets the last card land, and keeps a tap meant for the table off the result's buttons. */
const LINGER_MS = 1500;

const { id } = defineProps<{ id: string }>();

const { match, now, disconnected, take, request, unreachable, reload } = useMatch(id);
const open = computed(() => (match.value?.view ? (match.value as OpenMatch) : null));
const seated = computed(() => match.value && findOwnSeat(match.value)?.present);
const dead = computed(() => isRefused(request.failure.value, 'unknown-match'));
const lingering = ref(false);
const decided = computed(() => match.value?.status === 'over' && !lingering.value);

watch(
  () => match.value?.status,
  (status, before) => {
    lingering.value = status === 'over' && before === 'playing' && !!seated.value;
    const timer = setTimeout(() => (lingering.value = false), LINGER_MS);
    onWatcherCleanup(() => clearTimeout(timer));
  },
);
// A round has no rules of its own: they change with the hole.
watchEffect(() => {
  if (!match.value?.round) playedRules.value = match.value && toRulesChoice(match.value);
});
onBeforeUnmount(() => (playedRules.value = null));
</script>

<template>
  <MatchPanel v-if="!match" :title="dead ? say('no-match') : sayOfMenu('friends')">
    <RequestStatus :request />
    <button v-if="unreachable" class="button" @click="reload">
      {{ sayOfServer('server-try-again') }}
    </button>
    <WaysOut :anew="dead" />
  </MatchPanel>
  <RaceResult v-else-if="match.kind === 'race' && decided" :match />
  <RoundResult v-else-if="isRound(match) && decided" :match />
  <MatchOffer v-else-if="!seated" :match @change="take" />
  <MatchLobby v-else-if="!open" :match :now :disconnected @change="take" />
  <RaceTable v-else-if="match.kind === 'race'" :match="open" :now :disconnected @change="take" />
  <RoundTable v-else-if="isRound(open)" :match="open" :now :disconnected @change="take" />
  <SharedTable v-else :match="open" :now :disconnected @change="take" />
</template>
