<script setup lang="ts">
import { tableGeometry } from '@longrun/art';
import { rulesOf, type Card, type Move, type View } from '@longrun/engine';
import { currentLocale } from '@longrun/words';
import { say } from '@longrun/words/table';
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef, watch } from 'vue';
import { notePageChanged } from '../controls/double-tap.ts';
import { chooseCardForm, type CardForm } from './card-form.ts';
import type * as Dragging from './drag.ts';
import { labelSlot } from './labels.ts';
import { shake } from './motion.ts';
import { findNearMiss } from './near-miss.ts';
import PlayingCard from './PlayingCard.vue';
import type { Miss } from './table-state.ts';
import { useLaying } from './use-laying.ts';

const MAX_CARD_WIDTH = 230;

const { view, pointedAt, marked, watchOnly } = defineProps<{
  view: View;
  pointedAt: Move | null;
  marked: boolean;
  watchOnly: boolean;
}>();
const emit = defineEmits<{
  move: [card: Card];
  miss: [miss: Miss];
  laid: [firstSlot: number];
  form: [form: CardForm];
}>();

const area = useTemplateRef('area');
const box = shallowRef<{ width: number; height: number } | null>(null);
const variant = computed(() => rulesOf(view));
const geometry = computed(
  () =>
    box.value &&
    tableGeometry(variant.value, { ...box.value, maxCardWidth: MAX_CARD_WIDTH, tapped: true }),
);
const form = computed(() => (geometry.value ? chooseCardForm(geometry.value) : {}));
watch(form, (chosen) => emit('form', chosen));

const { laid, begin } = useLaying(
  () => view.tableau.length,
  (slot) => emit('laid', slot),
);

const observer = new ResizeObserver(([entry]) => {
  if (!entry) return;
  if (!box.value) begin();
  box.value = { width: entry.contentRect.width, height: entry.contentRect.height };
});
onMounted(() => {
  if (area.value) observer.observe(area.value);
  notePageChanged();
});
onUnmounted(() => observer.disconnect());

const styles = computed(() => {
  if (!geometry.value || !box.value) return [];
  const { places, width, height, cardWidth, cardHeight } = geometry.value;
  const left = (box.value.width - width) / 2;
  const top = (box.value.height - height) / 2;
  return places.map(({ x, y }) => ({
    translate: `${left + x}px ${top + y}px`,
    width: `${cardWidth}px`,
    height: `${cardHeight}px`,
  }));
});

const dragged = shallowRef<Card | null>(null);
let drag: typeof Dragging | undefined;
// Taps work without it, so it is no part of the first script.
import('./drag.ts').then(
  (part) => (drag = part),
  () => undefined,
);

function drop(card: Card, onWaste: boolean): void {
  if (onWaste) emit('move', card);
  else emit('miss', 'dropped-elsewhere');
}

function pickUp(press: PointerEvent, card: Card): void {
  drag?.pickUp(press, card, { dragged, drop });
}

/** With a slot's card and state, all that can change its look or its label from move to move. */
function describeMarks(card: Card | null): string {
  return card
    ? String([view.legalMoves.includes(card), marked, card === pointedAt, card === dragged.value])
    : '';
}

/** A pressed card would take the focus, and handing it back as the card goes slows the tap. */
function keepFocus(): void {
  area.value?.focus({ preventScroll: true });
}

function tap(click: MouseEvent, card: Card | null): void {
  const meant = geometry.value?.fanned ? (findNearMiss(click, view) ?? card) : card;
  if (meant) return emit('move', meant);
  shake((click.currentTarget as Element).firstElementChild);
  emit('miss', 'face-down');
}
</script>

<template>
  <div
    ref="area"
    class="tableau"
    :class="{ dragging: dragged }"
    role="group"
    tabindex="-1"
    data-focus-home
    :aria-busy="laid !== Infinity"
    :aria-label="say('tableau', { count: view.cardsLeft })"
    @mousedown.prevent="keepFocus"
  >
    <template v-if="geometry">
      <div
        v-for="({ state, card }, slot) in view.tableau.slice(0, laid)"
        :key="slot"
        v-memo="[state, card, styles, watchOnly, describeMarks(card), currentLocale()]"
        class="slot"
        :class="{
          outlined: state === 'empty' && variant.tops.includes(slot),
          free: state === 'exposed' && (variant.faceDown || !geometry.fanned),
          held: card && card === dragged,
        }"
        :data-slot="slot"
        :style="styles[slot]"
      >
        <button
          v-if="state !== 'empty'"
          :class="[
            state,
            {
              marked: marked && card && view.legalMoves.includes(card),
              pointed: card && card === pointedAt,
            },
          ]"
          :data-move="card"
          :tabindex="state === 'exposed' ? 0 : -1"
          :disabled="watchOnly"
          :aria-label="labelSlot(view, slot)"
          @click="tap($event, card)"
          @pointerdown="state === 'exposed' && card && !watchOnly && pickUp($event, card)"
        >
          <PlayingCard :card v-bind="form" />
        </button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.tableau {
  position: relative;
  outline: none;
  contain: layout size;
}

.slot {
  position: absolute;
  top: 0;
  left: 0;
  border-radius: 8% / 5.7%;
  contain: layout size;
  pointer-events: none;
}

/* A free card lies over its covered neighbours, except in a fan whose ranks it would hide. */
.free {
  z-index: 1;
}

.held,
.dragging {
  z-index: 2;
}

.outlined {
  box-shadow: inset 0 0 0 1.5px var(--line);
  opacity: 0.55;
}

button {
  display: block;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  cursor: default;
  pointer-events: auto;
}

button:focus-visible {
  outline: 3px solid var(--ink);
  outline-offset: 3px;
}

.exposed:enabled {
  cursor: pointer;
  touch-action: pinch-zoom;
}

.held .exposed {
  cursor: grabbing;
}

/* A light shade tells covered cards from free ones, and leaves the index easy to read. */
.covered .card::before {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background: #10281e1f;
}

/* Slivers of crowns and pips between the rows would blur the layout's figure. */
.covered :deep(.card-body) {
  display: none;
}

[data-theme='contrast'] .covered .card::before {
  background: none;
}
</style>
