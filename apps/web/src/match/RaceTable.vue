<script setup lang="ts">
import { isOver } from '@longrun/engine';
import type { MatchView } from '@longrun/match';
import { nameVariant } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { computed } from 'vue';
import ToolButton from '../controls/ToolButton.vue';
import { markHouseRules } from '../table/labels.ts';
import LeaveTool from '../table/LeaveTool.vue';
import PlayTable from '../table/PlayTable.vue';
import type { OpenMatch } from './matches.ts';
import SeatStrip from './SeatStrip.vue';
import StandingsDialog from './StandingsDialog.vue';
import { useRace } from './use-race.ts';

const props = defineProps<{ match: OpenMatch; now: number; disconnected: boolean }>();
const emit = defineEmits<{ change: [match: MatchView] }>();

const { table, refusal, waiting, timeLeft, news, standingsShown, tap } = useRace(props);
const finished = computed(() => isOver(table.value.view.status));

const subtitle = computed(() => {
  const { match } = props;
  const time = timeLeft.value;
  // Where the clock is shown, it needs the room.
  if (time) return say('race-subtitle-timed', { kind: match.pace ?? 'live', time });
  return markHouseRules(match, say('race-subtitle'));
});
</script>

<template>
  <PlayTable
    :state="table"
    :refusal
    :waiting
    :notice="news"
    :title="nameVariant(match.variant)"
    :subtitle
    :finish-warning="say('finish-warning')"
    @move="tap"
  >
    <template #figures><SeatStrip :match :state="table" /></template>
    <template #first-tool>
      <LeaveTool />
      <ToolButton
        icon="friends"
        :label="say('players')"
        aria-haspopup="dialog"
        @click="standingsShown = true"
      />
    </template>
    <template v-if="finished" #ways-out>
      <button class="button" aria-haspopup="dialog" @click="standingsShown = true">
        {{ say('standings') }}
      </button>
    </template>
  </PlayTable>
  <StandingsDialog
    v-if="standingsShown"
    :match
    @close="standingsShown = false"
    @change="emit('change', $event)"
  />
</template>
