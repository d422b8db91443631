<script setup lang="ts">
import { tableGeometry } from '@longrun/art';
import { variantOf, type Card, type Move, type View } from '@longrun/engine';
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue';
import { formatCount } from '../format.ts';
import PlayingCard from './PlayingCard.vue';
import { useLaying } from './use-laying.ts';
import { slotLabel } from './wording.ts';

const COMPACT_BELOW = 64;
const MAX_CARD_WIDTH = 230;

const { view } = defineProps<{
  view: View;
  pointedAt: Move | null;
  marked: boolean;
  watchOnly: boolean;
}>();
const emit = defineEmits<{ move: [card: Card]; laid: [firstSlot: number] }>();

const area = useTemplateRef('area');
const box = shallowRef<{ width: number; height: number } | null>(null);
const variant = computed(() => variantOf(view.variant));
const geometry = computed(
  () => box.value && tableGeometry(variant.value, { ...box.value, maxCardWidth: MAX_CARD_WIDTH }),
);

const { laid, begin } = useLaying(
  () => view.tableau.length,
  (slot) => emit('laid', slot),
);

const observer = new ResizeObserver(([entry]) => {
  if (!entry) return;
  if (!box.value) begin();
  box.value = { width: entry.contentRect.width, height: entry.contentRect.height };
});
onMounted(() => area.value && observer.observe(area.value));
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
</script>

<template>
  <div
    ref="area"
    class="tableau"
    role="group"
    tabindex="-1"
    data-focus-home
    :aria-busy="laid !== Infinity"
    :aria-label="`Tableau, ${formatCount(view.cardsLeft, 'card')}`"
  >
    <template v-if="geometry">
      <div
        v-for="({ state, card }, slot) in view.tableau.slice(0, laid)"
        :key="slot"
        class="slot"
        :class="{ outlined: state === 'empty' && variant.slots[slot]?.row === 0 }"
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
          :aria-label="slotLabel(view, slot)"
          @click="card && emit('move', card)"
        >
          <PlayingCard :card :compact="geometry.cardWidth < COMPACT_BELOW" />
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

.outlined {
  box-shadow: inset 0 0 0 1.5px color-mix(in srgb, var(--line) 55%, transparent);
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
}

/* A light shade tells covered cards from free ones, and leaves the index easy to read. */
.covered .card::before {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background: #10281e1f;
}

[data-theme='contrast'] .covered .card::before {
  background: none;
}
</style>
