<script setup lang="ts">
// The ordinary table with a round's name, tools and scorecard, wherever the round is kept.
import { isOver, type Move } from '@longrun/engine';
import { HOLES, type Scorecard, type ScorecardHole } from '@longrun/match';
import { formatNumber, nameCourse, nameHole, nameScore } from '@longrun/words';
import { say } from '@longrun/words/round';
import { say as sayOfTable } from '@longrun/words/table';
import { computed, onBeforeUnmount, onUnmounted, watch } from 'vue';
import { confirm, dismissQuestion } from '../controls/confirm.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import ToolButton from '../controls/ToolButton.vue';
import { finishGame } from '../shell/navigation.ts';
import { mayEndAtOnce } from '../table/finishing.ts';
import LeaveTool from '../table/LeaveTool.vue';
import PlayTable from '../table/PlayTable.vue';
import ScoreBar from '../table/ScoreBar.vue';
import type { Refusal, ShownHint, TableState } from '../table/table-state.ts';
import TableBar from '../table/TableBar.vue';
import { useEndScreen } from '../table/use-end-screen.ts';
import { holeInPlay } from './hole-in-play.ts';

const {
  state,
  card,
  hole,
  ended,
  advice = null,
} = defineProps<{
  state: TableState;
  card: Scorecard;
  /** The hole on the table, from 1. */
  hole: number;
  /** Whether the player has no more to play. */
  ended: boolean;
  /** Follows the hole's number under its name. */
  remark: string;
  notice: string;
  refusal: Refusal | null;
  advice?: ShownHint | null;
  hints?: boolean;
  waiting?: boolean;
  /** Keeps the scorecard from rising just before another screen shows it. */
  resultFollows?: boolean;
}>();
const emit = defineEmits<{ move: [move: Move]; hint: []; next: [] }>();

const over = computed(() => isOver(state.view.status));
const cardShown = useEndScreen(computed(() => state));
const name = computed(() => nameHole((card.holes[hole - 1] as ScorecardHole).id));
const strokes = computed(() => nameScore(state.view, state.score.total));
const runningTotal = computed(() => ({
  label: say('so-far'),
  figure: formatNumber(card.strokes),
}));
const outcome = computed(() => {
  const facts = { hole, strokes: strokes.value };
  return say(state.view.status === 'won' ? 'hole-cleared' : 'hole-finished', facts);
});

async function askToFinishHole(): Promise<boolean> {
  if (ended || mayEndAtOnce(state.view)) return true;
  return confirm({
    title: say('finish-title'),
    text: say('finish-text', { strokes: strokes.value }),
    yes: sayOfTable('finish-yes'),
    no: sayOfTable('finish-no'),
  });
}

/** A round that was given up leaves its cards on the table, but they are not to be played. */
function whileInPlay(act: () => void): void {
  if (ended && !over.value) cardShown.value = true;
  else act();
}

watch(
  () => ended,
  () => !over.value && (cardShown.value = ended),
  { immediate: true },
);
holeInPlay.value = true;
onBeforeUnmount(() => (holeInPlay.value = false));
// A deadline may come while the player is being asked whether to finish.
onUnmounted(dismissQuestion);
</script>

<template>
  <PlayTable
    :state
    :title="name"
    :subtitle="say('subtitle', { hole, holes: HOLES, remark })"
    :refusal
    :advice
    :hints
    :waiting
    :notice
    :confirm-finish="askToFinishHole"
    @move="whileInPlay(() => emit('move', $event))"
    @hint="whileInPlay(() => emit('hint'))"
  >
    <template #figures>
      <slot name="figures" :aside="runningTotal"
        ><ScoreBar :state :seconds="null" :aside="runningTotal"
      /></slot>
    </template>
    <template #news>
      <TableBar v-if="over" stacked :text="outcome" :notice>
        <button class="button" aria-haspopup="dialog" @click="cardShown = true">
          {{ say('scorecard') }}
        </button>
        <button v-if="!ended" class="button primary" @click="emit('next')">
          {{ say('next-hole') }}
        </button>
      </TableBar>
      <TableBar v-else-if="state.view.status === 'stuck'" stacked :text="say('stuck')" :notice>
        <button class="button primary" @click="finishGame?.()">{{ say('finish') }}</button>
      </TableBar>
    </template>
    <template #first-tool>
      <LeaveTool />
      <ToolButton
        icon="scores"
        :label="say('scores')"
        aria-haspopup="dialog"
        @click="cardShown = true"
      />
      <slot name="tool" />
    </template>
  </PlayTable>
  <ModalSheet
    v-if="cardShown && !resultFollows"
    :title="nameCourse(card.course)"
    @close="cardShown = false"
  >
    <p v-if="over && !ended" class="outcome">{{ outcome }}</p>
    <slot name="scorecard" />
    <template #actions>
      <slot v-if="ended && $slots['after-round']" name="after-round" />
      <button v-else-if="over && !ended" class="button primary" autofocus @click="emit('next')">
        {{ say('next-hole') }}
      </button>
      <button v-else class="button primary" autofocus @click="cardShown = false">
        {{ say('back-to-table') }}
      </button>
    </template>
  </ModalSheet>
</template>

<style scoped>
.outcome {
  margin-block: -8px -4px;
}
</style>
