<script setup lang="ts">
import { isOver, type Move } from '@longrun/engine';
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue';
import { still } from '../settings/appearance.ts';
import ToolButton from '../controls/ToolButton.vue';
import { formatPrice } from '../format.ts';
import { dialog, finishGame } from '../shell/navigation.ts';
import { settings } from '../settings/settings.ts';
import { askToFinish } from './finishing.ts';
import GameTable from './GameTable.vue';
import { animateRefusal } from './motion.ts';
import RisingPoints from './RisingPoints.vue';
import ScoreBar from './ScoreBar.vue';
import { playSounds } from './sounds.ts';
import type { Advice, Refusal, TableState } from './table-state.ts';
import TableBar from './TableBar.vue';
import { usePlayKeys } from './use-play-keys.ts';
import WinCascade from './WinCascade.vue';
import { announcement, whatFits } from './wording.ts';

const {
  state,
  refusal,
  hints,
  advice = null,
  seconds = null,
  notice = '',
  finishWarning = '',
} = defineProps<{
  state: TableState;
  title: string;
  subtitle: string;
  refusal: Refusal | null;
  advice?: Advice | null;
  seconds?: number | null;
  marked?: boolean;
  hints?: boolean;
  /** Shows that a move is on its way to the server. */
  waiting?: boolean;
  /** Stands in the place of the usual prompt. */
  notice?: string;
  /** What finishing costs. If given, finishing always asks first. */
  finishWarning?: string;
}>();
const emit = defineEmits<{ move: [move: Move]; hint: [] }>();

const table = useTemplateRef('table');
const view = computed(() => state.view);
const over = computed(() => isOver(view.value.status));
const jokerOffered = computed(() => view.value.legalMoves.includes('joker'));
const remark = ref('');
const spoken = ref('');
const cascading = ref(false);

const verdict = computed(
  () =>
    ({ playing: '', stuck: 'No card to play or draw.', won: 'You won.', lost: 'Game over.' })[
      view.value.status
    ],
);

function price(points: number): string {
  return settings.calm ? '' : formatPrice(points);
}

function aside(points: number): string {
  return settings.calm || points === 0 ? '' : `(${formatPrice(points)})`;
}

function say(text: string): void {
  // A screen reader repeats nothing unless the text differs.
  spoken.value = text === spoken.value ? `${text}\u00a0` : text;
}

function askHint(): void {
  if (hints && !over.value) emit('hint');
}

usePlayKeys(() => view.value, {
  move: (move) => emit('move', move),
  hint: askHint,
  sayPosition: () => say(announcement({ ...state, events: [] }, !settings.calm)),
});

watch(
  () => state,
  (after, before) => {
    remark.value = '';
    cascading.value = after.events.at(-1)?.type === 'won' && !still.value;
    if (after.events.length > 0 || after.id !== before.id) say(announcement(after, !settings.calm));
    if (settings.sounds) playSounds(after.events);
  },
);

async function finish(): Promise<void> {
  const { id } = state;
  const agreed = await askToFinish(view.value, finishWarning);
  if (agreed && state.id === id && !over.value) emit('move', 'resign');
}

watchEffect((onCleanup) => {
  finishGame.value = over.value ? null : () => void finish();
  onCleanup(() => (finishGame.value = null));
});

function tell(news: { reason: string } | null): void {
  if (!news) return;
  remark.value = news.reason;
  say(news.reason);
}

watch(() => advice, tell);
watch(
  () => refusal,
  (refused) => {
    tell(refused);
    if (refused && table.value) animateRefusal(table.value.$el, view.value, refused.move);
  },
);
</script>

<template>
  <GameTable
    ref="table"
    :class="{ stuck: view.status === 'stuck' }"
    :game-id="state.id"
    :view
    :title
    :subtitle
    :pointed-at="advice?.move ?? null"
    :marked="marked || settings.markPlayable"
    @move="emit('move', $event)"
  >
    <template #figures><ScoreBar v-if="!settings.calm" :state :seconds /></template>
    <template #words>
      <slot name="news" />
      <TableBar v-if="verdict" :text="remark || verdict">
        <button
          v-if="jokerOffered"
          class="button primary way-on"
          data-move="joker"
          @click="emit('move', 'joker')"
        >
          Joker {{ aside(state.score.next.joker) }}
        </button>
        <button
          v-if="view.canUndo"
          class="button way-on"
          data-move="undo"
          @click="emit('move', 'undo')"
        >
          Undo {{ aside(state.score.next.undo) }}
        </button>
        <button v-if="!over" class="button" @click="finish">Finish and keep this score</button>
        <slot name="ways-out" />
      </TableBar>
      <template v-else>
        <slot name="aside" />
        <p class="remark" :class="{ soft: !remark }">{{ remark || notice || whatFits(view) }}</p>
      </template>
    </template>
    <template #tools>
      <slot name="first-tool">
        <ToolButton icon="deal" label="New" aria-haspopup="dialog" @click="dialog = 'picker'" />
      </slot>
      <ToolButton v-if="hints" icon="hint" label="Hint" :unavailable="over" @click="askHint" />
      <ToolButton
        v-if="view.options.jokers !== 0"
        icon="joker"
        label="Joker"
        data-move="joker"
        :class="{ pointed: advice?.move === 'joker' }"
        :note="view.jokersLeft === 0 ? 'used' : price(state.score.next.joker)"
        :unavailable="!jokerOffered"
        @click="emit('move', 'joker')"
      />
      <ToolButton
        v-if="view.options.undo"
        icon="undo"
        label="Undo"
        data-move="undo"
        :note="price(state.score.next.undo)"
        :unavailable="!view.canUndo"
        @click="emit('move', 'undo')"
      />
    </template>
    <RisingPoints v-if="!settings.calm" :state />
    <WinCascade v-if="cascading" :cards="view.wastePile" @done="cascading = false" />
    <p class="unseen spoken" aria-live="polite" aria-atomic="true">{{ spoken }}</p>
  </GameTable>
</template>
