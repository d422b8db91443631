<script setup lang="ts">
// A round that the server referees: with friends, or the week's.
import { refusalOf, type Move } from '@longrun/engine';
import { HOLES, makeScorecard, type MatchView } from '@longrun/match';
import { explainRefusal, nameCourse } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { say as sayOfWeekly } from '@longrun/words/weekly';
import { computed, ref, shallowRef, watch } from 'vue';
import ToolButton from '../controls/ToolButton.vue';
import HoleTable from '../round/HoleTable.vue';
import RoundSummary from '../round/RoundSummary.vue';
import ScoreCard from '../round/ScoreCard.vue';
import { refreshGame } from '../server/move-sender.ts';
import { useAskingAgain } from '../server/use-asking-again.ts';
import type { Refusal, TableState } from '../table/table-state.ts';
import type { OpenMatch, RoundMatch } from './matches.ts';
import SeatStrip from './SeatStrip.vue';
import StandingsDialog from './StandingsDialog.vue';
import { useRace } from './use-race.ts';

const props = defineProps<{ match: OpenMatch & RoundMatch; now: number; disconnected: boolean }>();
const emit = defineEmits<{ change: [match: MatchView] }>();

const { confirmed, table, waiting, timeLeft, news, standingsShown, ...game } = useRace(props);
const round = computed(() => confirmed.value.round);
const card = computed(() => round.value.scorecard ?? makeScorecard(round.value.course, []));
const ended = computed(() => card.value.played === HOLES);
const refusal = shallowRef<Refusal | null>(null);

// The server deals the next hole at once. The one just ended stays until the player goes on.
const leftBehind = ref(0);
const lastHole = computed(() => {
  const last = round.value.lastHole;
  return last && !ended.value && last.hole > leftBehind.value ? last : null;
});
const hole = computed(() => lastHole.value?.hole ?? round.value.hole ?? HOLES);

const state = computed<TableState & { source: TableState }>((before) => {
  const [id, source] = [`${props.match.id} ${hole.value}`, table.value];
  // Drawing the same table again would tell its events twice.
  if (before?.id === id && before.source === source) return before;
  const { view, score } = lastHole.value ?? source;
  return { ...source, id, view, score, events: before?.id === id ? source.events : [], source };
});

const remark = computed(() => {
  if (props.match.weekly) return sayOfWeekly('remark');
  return timeLeft.value || nameCourse(round.value.course);
});

function tap(move: Move): void {
  const error = lastHole.value && refusalOf(lastHole.value.view, move);
  if (error) refusal.value = { move, reason: explainRefusal(error) };
  else game.tap(move);
}

watch(game.refusal, (refused) => (refusal.value = refused));
// A weekly round has no socket to tell of its end.
watch(confirmed, (latest) => latest.status === 'over' && emit('change', latest));
useAskingAgain(
  () => card.value.par === null,
  () => refreshGame(props.match.id),
);
</script>

<template>
  <HoleTable
    :state
    :card
    :hole
    :ended
    :remark
    :refusal
    :waiting
    :notice="news"
    :result-follows="match.status === 'over'"
    @move="tap"
    @next="leftBehind = hole"
  >
    <template v-if="!round.solo" #figures="{ aside }"><SeatStrip :match :state :aside /></template>
    <template v-if="!round.solo" #tool>
      <ToolButton
        icon="friends"
        :label="say('players')"
        aria-haspopup="dialog"
        @click="standingsShown = true"
      />
    </template>
    <template #scorecard>
      <RoundSummary v-if="ended" :card :round-id="match.id" />
      <p v-if="news" role="status">{{ news }}</p>
      <p v-else-if="match.pace === 'live' && timeLeft" class="soft">
        {{ say('clock-runs', { time: timeLeft }) }}
      </p>
      <ScoreCard :card :in-play="ended ? null : hole" />
    </template>
  </HoleTable>
  <StandingsDialog
    v-if="standingsShown"
    :match
    @close="standingsShown = false"
    @change="emit('change', $event)"
  />
</template>
