<script setup lang="ts">
// Everyone's standing, and the way to invite more while there is a seat.
import type { MatchView } from '@longrun/match';
import { say } from '@longrun/words/friends';
import { computed } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';
import GroupScorecard from './GroupScorecard.vue';
import MatchInvitation from './MatchInvitation.vue';
import OwnName from './OwnName.vue';
import SeatList from './SeatList.vue';

const { match } = defineProps<{ match: MatchView }>();
defineEmits<{ close: []; change: [match: MatchView] }>();

const alone = computed(() => match.seats.length === 1);
</script>

<template>
  <ModalSheet :title="say(alone ? 'invite-title' : 'standings')" @close="$emit('close')">
    <SeatList v-if="!alone" :match />
    <GroupScorecard v-if="!alone && match.round" :match :round="match.round" />
    <template v-if="match.pace !== 'live'">
      <MatchInvitation :match />
      <OwnName :match @change="$emit('change', $event)" />
    </template>
    <template v-if="alone && !match.seats[0]?.finished" #actions>
      <button class="button primary" @click="$emit('close')">{{ say('invite-done') }}</button>
    </template>
  </ModalSheet>
</template>
