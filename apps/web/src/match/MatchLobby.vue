<script setup lang="ts">
import type { MatchView, SeatView } from '@longrun/match';
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { computed, onUnmounted } from 'vue';
import { confirm, dismissQuestion } from '../controls/confirm.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { show } from '../shell/navigation.ts';
import CoachChoice from './CoachChoice.vue';
import { askToLeave } from './leaving.ts';
import {
  changeSeat,
  describeMatchRules,
  explainChoice,
  findChoice,
  findOwnSeat,
  nameHost,
  nameMatch,
} from './matches.ts';
import { removeSeat, seatCoach, startMatch } from './matches.ts';
import MatchInvitation from './MatchInvitation.vue';
import MatchPanel from './MatchPanel.vue';
import OwnName from './OwnName.vue';
import { forgetMatch } from './recent-matches.ts';
import SeatList from './SeatList.vue';
import { useMatchRequest } from './use-match-request.ts';

const { match, now } = defineProps<{ match: MatchView; now: number; disconnected: boolean }>();
const emit = defineEmits<{ change: [match: MatchView] }>();

const { request, send } = useMatchRequest((changed) => emit('change', changed));
const title = computed(() => nameMatch(match));
const hosting = computed(() => findOwnSeat(match)?.host);
const hostIsIdle = computed(() => !hosting.value && now >= Date.parse(match.skippableAt ?? ''));
const secondsLeft = computed(() =>
  match.startsAt ? Math.max(1, Math.floor((Date.parse(match.startsAt) - now) / 1000)) : null,
);

async function remove({ seat, name, coach }: SeatView): Promise<void> {
  const question = {
    title: say('remove-title', { name }),
    text: say('remove-text'),
    yes: say('remove'),
  };
  if (coach || (await confirm(question))) await send(() => removeSeat(match, seat));
}

async function leave(): Promise<void> {
  const { id } = match;
  if (!(await askToLeave(match))) return;
  if (!(await request.run(() => changeSeat(match, 'leave')))) return;
  forgetMatch(id);
  show({ name: 'casual' });
}

// Once play has begun, giving up the seat would resign.
onUnmounted(dismissQuestion);
</script>

<template>
  <MatchPanel v-if="secondsLeft !== null" :title>
    <p class="countdown" role="timer" aria-live="assertive" aria-atomic="true">
      {{ say('starting-in') }} <b>{{ formatNumber(secondsLeft) }}</b>
    </p>
    <p v-if="disconnected" role="status">{{ say('reconnecting') }}</p>
  </MatchPanel>
  <MatchPanel
    v-else
    growing
    :title
    :rules="describeMatchRules(match)"
    :note="explainChoice(findChoice(match))"
  >
    <template v-if="hosting" #beside><MatchInvitation :match /></template>
    <!-- The list grows as friends come, so Start stands above it and stays where it is. -->
    <button v-if="hosting" class="button primary" @click="send(() => startMatch(match))">
      {{ say('start') }}
    </button>
    <p v-else role="status">{{ say('waiting-for-host', { host: nameHost(match) }) }}</p>
    <button v-if="hostIsIdle" class="button" @click="send(() => changeSeat(match, 'skip'))">
      {{ say('take-over') }}
    </button>
    <p v-if="disconnected" role="status">{{ say('reconnecting') }}</p>
    <RequestStatus :request />
    <SeatList :match :removable="hosting" @remove="remove" />
    <OwnName :match @change="emit('change', $event)" />
    <CoachChoice
      v-if="hosting && match.kind !== 'table' && !match.joinRefusal"
      :label="say('add-coach')"
      @choose="send(() => seatCoach(match, $event))"
    />
    <MatchInvitation v-if="!hosting" :match />
    <button class="button" @click="leave">{{ say('give-up-seat') }}</button>
  </MatchPanel>
</template>

<style scoped>
.countdown {
  display: grid;
  text-align: center;
}

.countdown b {
  color: var(--accent);
  font-size: 6rem;
  line-height: 1.1;
}
</style>
