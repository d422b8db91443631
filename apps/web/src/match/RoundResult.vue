<script setup lang="ts">
import { fromRecord } from '@longrun/engine';
import type { SeatView } from '@longrun/match';
import { explainMatchRefusal, nameCourse } from '@longrun/words';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/friends';
import { say as sayOfRound } from '@longrun/words/round';
import { say as sayOfWeekly } from '@longrun/words/weekly';
import { computed, ref, watchEffect } from 'vue';
import RoundSummary from '../round/RoundSummary.vue';
import ScoreCard from '../round/ScoreCard.vue';
import { describeClosing } from '../round/weekly.ts';
import { dialog, showOver } from '../shell/navigation.ts';
import { noteCardsSeen } from '../storage/seen-cards.ts';
import GroupScorecard from './GroupScorecard.vue';
import { findOwnSeat, nameMatch, type RoundMatch } from './matches.ts';
import MatchPanel from './MatchPanel.vue';
import RematchButton from './RematchButton.vue';
import SeatList from './SeatList.vue';
import { listByPlace, makeSeatCard, nameWinner } from './standing.ts';
import WaysOut from './WaysOut.vue';

const { match } = defineProps<{ match: RoundMatch }>();

const own = computed(() => findOwnSeat(match));
const players = computed(() => listByPlace(match));
const chosen = ref((own.value ?? players.value[0])?.seat);
const shown = computed(() => players.value.find(({ seat }) => seat === chosen.value) as SeatView);
const solo = computed(() => match.round.solo);

function review(hole: number): void {
  const record = shown.value.records?.[hole - 1];
  if (record) showOver({ name: 'review', game: fromRecord(record) });
}

// The same round can be played alone by its number, but only as practice.
watchEffect(() => {
  for (const record of own.value?.records ?? []) noteCardsSeen(fromRecord(record));
});
</script>

<template>
  <MatchPanel
    growing
    :title="solo ? nameCourse(match.round.course) : nameWinner(match)"
    :note="solo && !match.weekly ? '' : nameMatch(match)"
  >
    <template v-if="!solo" #beside>
      <p v-if="!own" role="status">{{ explainMatchRefusal('match-over') }}</p>
      <SeatList :match />
      <RematchButton :match />
      <div class="paper"><GroupScorecard :match :round="match.round" /></div>
    </template>
    <label v-if="players.length > 1" class="field">
      {{ say('card-of') }}
      <select v-model="chosen">
        <option v-for="{ seat, name } in players" :key="seat" :value="seat">{{ name }}</option>
      </select>
    </label>
    <button
      v-if="match.weekly"
      class="button primary"
      aria-haspopup="dialog"
      @click="dialog = 'weekly'"
    >
      {{ sayOfDaily('daily-leaderboard') }}
    </button>
    <div class="paper">
      <RoundSummary
        v-if="shown.seat === match.you"
        :card="makeSeatCard(match.round, shown)"
        :round-id="match.id"
      />
      <ScoreCard
        :card="makeSeatCard(match.round, shown)"
        :player="shown.seat === match.you ? undefined : sayOfRound('column-player')"
        :reviewable="!!shown.records"
        @review="review"
      />
    </div>
    <p v-if="match.weekly && !shown.records">
      {{ sayOfWeekly('review-later', describeClosing(match.weekly)) }}
    </p>
    <WaysOut :anew="!own && !solo" />
  </MatchPanel>
</template>

<style scoped>
.paper {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  margin-inline: min(0px, 4vw - 20px);
  padding: 8px;
  border-radius: 16px;
  background: var(--paper);
  color: var(--ink);
}
</style>
