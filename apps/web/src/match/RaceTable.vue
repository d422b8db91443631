<script setup lang="ts">
import { isOver } from '@longrun/engine';
import type { MatchView } from '@longrun/match';
import { formatDay, formatDuration, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { computed, onUnmounted, ref, watch } from 'vue';
import { dismissQuestion } from '../controls/confirm.ts';
import ToolButton from '../controls/ToolButton.vue';
import { refreshGame } from '../server/move-sender.ts';
import { useServerGame } from '../server/use-server-game.ts';
import { settings } from '../settings/settings.ts';
import { show } from '../shell/navigation.ts';
import PlayTable from '../table/PlayTable.vue';
import { findOwnSeat, type OpenMatch } from './matches.ts';
import SeatStrip from './SeatStrip.vue';
import StandingsDialog from './StandingsDialog.vue';

const { match, now, disconnected } = defineProps<{
  match: OpenMatch;
  now: number;
  disconnected: boolean;
}>();
const emit = defineEmits<{ change: [match: MatchView] }>();

const { confirmed, table, refusal, waiting, notice, gone, tap } = useServerGame('matches', match);
const finished = computed(() => isOver(table.value.view.status));
// A challenge opens on its invitation.
const standingsShown = ref(match.seats.length === 1 && match.version === 0);

const subtitle = computed(() => {
  const deadline = Date.parse(match.deadline ?? '');
  if (match.pace === 'leisure') {
    const time = formatDay(deadline, { weekday: 'short', hour: 'numeric', minute: '2-digit' });
    return say('race-subtitle-leisure', { time });
  }
  const seconds = Math.max(0, Math.floor((deadline - now) / 1000));
  // A calm table keeps the clock out of sight until the last minute.
  if (match.status === 'over' || (settings.calm && seconds > 60)) return say('race-subtitle');
  return say('race-subtitle-live', { time: formatDuration(seconds) });
});

const news = computed(() => {
  if (notice.value) return notice.value;
  if (disconnected) return say('reconnecting');
  return finished.value && match.status !== 'over' ? say('waiting-for-rivals') : '';
});

// The same player may be moving in Discord or on another device, and the deadline ends any game.
watch(
  () => findOwnSeat(match)?.moves ?? 0,
  (moves) => moves > confirmed.value.version && void refreshGame(match.id),
);
watch(gone, () => show({ name: 'match', id: match.id }));
// The deadline may come while the player is being asked whether to finish.
onUnmounted(dismissQuestion);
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
      <ToolButton
        icon="back"
        :label="say('leave')"
        :note="say('leave-note')"
        @click="show({ name: 'casual' })"
      />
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
