<script setup lang="ts">
import { isOver, type Move } from '@longrun/engine';
import { formatPrice } from '@longrun/words';
import { say } from '@longrun/words/table';
import { computed } from 'vue';
import ToolButton from '../controls/ToolButton.vue';
import { settings } from '../settings/settings.ts';
import type { TableState } from './table-state.ts';

const { state } = defineProps<{ state: TableState; pointedAt: Move | null; hints: boolean }>();
defineEmits<{ move: [move: Move]; hint: []; redo: [] }>();

const view = computed(() => state.view);
const jokerOffered = computed(() => view.value.legalMoves.includes('joker'));
const wayOn = computed(
  () => view.value.status === 'stuck' && (jokerOffered.value ? 'joker' : 'undo'),
);

function showPrice(move: 'joker' | 'undo'): string {
  return settings.calm ? '' : formatPrice(state.view, state.score.next[move]);
}
</script>

<template>
  <ToolButton
    v-if="hints"
    icon="hint"
    :label="say('hint')"
    :unavailable="isOver(view.status)"
    @click="$emit('hint')"
  />
  <ToolButton
    v-if="view.options.jokers !== 0"
    icon="joker"
    :label="say('joker')"
    data-move="joker"
    :class="{ pointed: pointedAt === 'joker', offered: wayOn === 'joker' }"
    :note="view.jokersLeft === 0 ? say('joker-used') : showPrice('joker')"
    :unavailable="!jokerOffered"
    @click="$emit('move', 'joker')"
  />
  <template v-if="view.options.undo">
    <ToolButton
      icon="undo"
      :label="say('undo')"
      data-move="undo"
      :class="{ offered: wayOn === 'undo' && view.canUndo }"
      :note="showPrice('undo')"
      :unavailable="!view.canUndo"
      @click="$emit('move', 'undo')"
    />
    <ToolButton
      icon="redo"
      :label="say('redo')"
      :note="state.redo === 'joker' ? showPrice('joker') : ''"
      :unavailable="!state.redo || isOver(view.status)"
      @click="$emit('redo')"
    />
  </template>
</template>
