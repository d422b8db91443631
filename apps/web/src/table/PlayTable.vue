<script setup lang="ts">
import { isOver, type Move } from '@longrun/engine';
import { say } from '@longrun/words/table';
import { computed, onUnmounted, useTemplateRef, watch, watchEffect } from 'vue';
import ToolButton from '../controls/ToolButton.vue';
import { settings } from '../settings/settings.ts';
import { dialog, finishGame } from '../shell/navigation.ts';
import { announce } from './announcement.ts';
import { askToFinish } from './finishing.ts';
import GameTable from './GameTable.vue';
import { promptPlayer } from './labels.ts';
import { animateRefusal } from './motion.ts';
import PlayTools from './PlayTools.vue';
import ScoreBar from './ScoreBar.vue';
import type { Refusal, ShownHint, TableState } from './table-state.ts';
import TableBar from './TableBar.vue';
import { useFeel } from './use-feel.ts';
import { usePlayKeys } from './use-play-keys.ts';
import { useRemark } from './use-remark.ts';

const {
  state,
  refusal,
  hints,
  waiting,
  drawsByHand,
  advice = null,
  seconds = null,
  notice = '',
  finishWarning = '',
  confirmFinish = undefined,
} = defineProps<{
  state: TableState;
  title: string;
  subtitle: string;
  refusal: Refusal | null;
  advice?: ShownHint | null;
  seconds?: number | null;
  marked?: boolean;
  hints?: boolean;
  /** Shows that a move is on its way to the server. */
  waiting?: boolean;
  /** No draw is made for the player, as where it passes the turn. */
  drawsByHand?: boolean;
  /** Stands in the place of the usual prompt. */
  notice?: string;
  /** What finishing costs. If given, finishing always asks first. */
  finishWarning?: string;
  /** Asks in place of the usual question. */
  confirmFinish?: () => Promise<boolean>;
}>();
const emit = defineEmits<{ move: [move: Move]; hint: [] }>();

const table = useTemplateRef('table');
const view = computed(() => state.view);
const over = computed(() => isOver(view.value.status));
const pointedAt = computed(() => advice?.move ?? null);
const { remark, spoken, speak, answer } = useRemark();

const feel = useFeel();
const autoDraw = computed(() =>
  drawsByHand
    ? undefined
    : feel.value?.createAutoDraw({
        isWaiting: () => waiting,
        draw: () => emit('move', 'draw'),
        answer,
      }),
);
onUnmounted(() => autoDraw.value?.stop());

function move(made: Move): void {
  if (autoDraw.value?.allow(made) !== false) emit('move', made);
}

function askHint(): void {
  if (!hints) return;
  autoDraw.value?.stop();
  if (over.value) return answer(say('no-hint-when-over'));
  remark.value = advice?.move ? advice.reason : say('seeking-hint');
  emit('hint');
}

function redo(): void {
  if (state.redo) move(state.redo);
  else answer(say('nothing-to-redo'));
}

async function finish(): Promise<void> {
  const { id } = state;
  const agreed = await (confirmFinish?.() ?? askToFinish(view.value, finishWarning));
  if (agreed && state.id === id && !over.value) move('resign');
}

usePlayKeys(() => view.value, {
  move,
  redo,
  hint: askHint,
  answer,
  sayPosition: () => speak(announce({ ...state, events: [] }, !settings.calm)),
});

watch(
  () => state,
  (after, before) => {
    remark.value = '';
    const isNews = after.events.length > 0 || after.id !== before.id;
    const news = autoDraw.value?.follow(after) ?? (isNews && announce(after, !settings.calm));
    if (news) speak(news);
  },
);
watch(
  () => notice,
  (given) => given && (remark.value = ''),
);
watch(
  () => advice,
  (given) => given && answer(given.reason),
);
watch(
  () => refusal,
  (refused) => {
    if (!refused) return;
    answer(refused.reason);
    if (table.value) animateRefusal(table.value.$el, view.value, refused.move);
  },
);
watchEffect((onCleanup) => {
  finishGame.value = over.value ? null : () => void finish();
  onCleanup(() => (finishGame.value = null));
});
</script>

<template>
  <GameTable
    ref="table"
    :game-id="state.id"
    :view
    :title
    :subtitle
    :pointed-at
    :waiting
    :marked="marked || settings.markPlayable"
    @move="move"
    @miss="answer(say($event))"
  >
    <template #figures
      ><slot v-if="!settings.calm" name="figures"><ScoreBar :state :seconds /></slot
    ></template>
    <template #words>
      <slot name="news" />
      <TableBar v-if="view.status !== 'playing'" stacked :text="promptPlayer(view)" :notice>
        <button v-if="!over" class="button finish" @click="finish">{{ say('finish') }}</button>
        <slot name="ways-out" />
      </TableBar>
      <template v-else>
        <slot name="aside" />
        <component :is="feel.SoundOffer" v-if="feel && hints" :state />
        <p class="remark" :class="{ soft: !remark && !notice }">
          {{ remark || notice || autoDraw?.readPrompt() || promptPlayer(view) }}
        </p>
      </template>
    </template>
    <template #tools>
      <slot name="first-tool">
        <ToolButton
          icon="deal"
          :label="say('new')"
          aria-haspopup="dialog"
          @click="dialog = 'picker'"
        />
      </slot>
      <PlayTools :state :pointed-at :hints @move="move" @hint="askHint" @redo="redo" />
    </template>
    <component :is="feel.TableShow" v-if="feel" :state />
    <p class="unseen spoken" aria-live="polite" aria-atomic="true">{{ spoken }}</p>
    <p class="unseen" role="status">{{ notice }}</p>
  </GameTable>
</template>
