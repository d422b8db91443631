<script setup lang="ts">
import type { Move } from '@longrun/engine';
import type { MatchView } from '@longrun/match';
import { explainMatchRefusal, nameMove, nameScore, nameVariant } from '@longrun/words';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/friends';
import { say as sayOfTable } from '@longrun/words/table';
import { computed, ref, shallowRef, watch, watchPostEffect } from 'vue';
import ToolButton from '../controls/ToolButton.vue';
import { keepState } from '../server/kept-game.ts';
import { useServerGame } from '../server/use-server-game.ts';
import { show } from '../shell/navigation.ts';
import { askToFinish } from '../table/finishing.ts';
import { markHouseRules, promptPlayer } from '../table/labels.ts';
import PlayTable from '../table/PlayTable.vue';
import type { Refusal, TableState } from '../table/table-state.ts';
import TableBar from '../table/TableBar.vue';
import { askToLeave } from './leaving.ts';
import { changeSeat, dealAgain, type OpenMatch } from './matches.ts';
import SeatStrip from './SeatStrip.vue';
import StandingsDialog from './StandingsDialog.vue';
import { useMatchRequest } from './use-match-request.ts';

const { match, now, disconnected } = defineProps<{
  match: OpenMatch;
  now: number;
  disconnected: boolean;
}>();
const emit = defineEmits<{ change: [match: MatchView] }>();

const game = useServerGame('matches', match);
const { request, send } = useMatchRequest((changed) => emit('change', changed));
const refusal = shallowRef<Refusal | null>(null);
const standingsShown = ref(false);

// Each new deal is another game to the table, which lays it out afresh.
const state = computed<TableState>(() => ({
  ...game.table.value,
  id: `${match.id} ${game.confirmed.value.firstVersion ?? 0}`,
}));
const myTurn = computed(() => match.turn === match.you && !match.result);
const skippable = computed(
  () => !myTurn.value && !match.result && now >= Date.parse(match.skippableAt ?? ''),
);

const turnNews = computed(() => {
  const { result, seats, turn, lastMove } = match;
  if (result)
    return say(result.won ? 'table-won' : 'table-lost', { score: nameScore(match, result.score) });
  if (myTurn.value) return say('your-turn');
  const name = seats.find(({ seat }) => seat === turn)?.name ?? '';
  // Skip needs the room.
  return lastMove && !skippable.value
    ? say('their-turn-after', { name, move: nameMove(lastMove) })
    : say('their-turn', { name });
});
const trouble = computed(
  () =>
    request.failure.value?.message ||
    game.notice.value ||
    (disconnected ? say('reconnecting') : ''),
);

function tap(move: Move): void {
  const allowed = match.result || (move === 'resign' ? match.mayEnd : myTurn.value);
  if (allowed) return game.tap(move);
  const reason = explainMatchRefusal(move === 'resign' ? 'not-host' : 'not-your-turn', match);
  refusal.value = { move, reason: reason ?? '' };
}

/** Whoever may not end the game is told so at once, and not asked first. */
async function askToEnd(): Promise<boolean> {
  return !match.mayEnd || askToFinish(state.value.view, say('end-table-warning'));
}

/** The others would otherwise wait for this player's turn. Joining again restores their points. */
async function leave(): Promise<void> {
  if (!(await askToLeave(match))) return;
  await request.run(() => changeSeat(match, 'leave'));
  show({ name: 'casual' });
}

// The socket brings the others' moves, and an answer brings this player's own. The later one stands.
watch([() => match, game.confirmed], ([pushed, answered]) => {
  if (pushed.version > answered.version) keepState('matches', pushed);
  else if (answered.version > pushed.version) emit('change', answered);
});
watch(game.refusal, (refused) => (refusal.value = refused));
watch(game.gone, () => show({ name: 'match', id: match.id }));
watchPostEffect(() => {
  const usual = sayOfTable('page-title', { game: nameVariant(match.variant) });
  document.title = myTurn.value ? say('your-turn-title') : usual;
});
</script>

<template>
  <PlayTable
    :state
    :refusal
    :waiting="game.waiting.value"
    :notice="trouble || (state.view.status === 'playing' ? '' : turnNews)"
    :title="nameVariant(match.variant)"
    :subtitle="markHouseRules(match, say('table-subtitle'))"
    :confirm-finish="askToEnd"
    draws-by-hand
    @move="tap"
  >
    <template #figures><SeatStrip :match :state /></template>
    <template v-if="!trouble" #aside>
      <!-- One bar for all turns, since a screen reader tells of a change in it and not of a new one. -->
      <TableBar
        :class="{ 'your-turn': myTurn }"
        :label="myTurn ? say('your-turn') : ''"
        :text="myTurn ? promptPlayer(state.view) : turnNews"
      >
        <template v-if="skippable" #default>
          <button class="button" @click="send(() => changeSeat(match, 'skip'))">
            {{ say('skip') }}
          </button>
        </template>
      </TableBar>
    </template>
    <template #first-tool>
      <ToolButton icon="back" :label="say('leave')" aria-haspopup="dialog" @click="leave" />
      <ToolButton
        icon="friends"
        :label="say('players')"
        aria-haspopup="dialog"
        @click="standingsShown = true"
      />
    </template>
    <template #ways-out>
      <button v-if="skippable" class="button" @click="send(() => changeSeat(match, 'skip'))">
        {{ say('skip') }}
      </button>
      <template v-if="match.result">
        <button class="button" @click="standingsShown = true">{{ say('standings') }}</button>
        <button class="button" @click="send(() => dealAgain(match, 'retry'))">
          {{ sayOfCasual('retry') }}
        </button>
        <button class="button primary" @click="send(() => dealAgain(match, 'new'))">
          {{ sayOfCasual('new-deal') }}
        </button>
      </template>
    </template>
  </PlayTable>
  <StandingsDialog
    v-if="standingsShown"
    :match
    @close="standingsShown = false"
    @change="emit('change', $event)"
  />
</template>

<style scoped>
.bar {
  overflow-wrap: anywhere;
}

.bar :deep(.button) {
  overflow-wrap: normal;
}

.bar.your-turn {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 2px var(--accent);
}
</style>
