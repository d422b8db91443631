<script setup lang="ts">
import { variantOf, type Move, type View } from '@longrun/engine';
import { computed } from 'vue';
import { formatCount } from '../format.ts';
import PlayingCard from './PlayingCard.vue';
import { wasteName } from './wording.ts';

/** Enough that quick taps each keep their card in the air. */
const WASTE_SHOWN = 4;
const STOCK_SHOWN = 3;

const { view } = defineProps<{ view: View; pointedAt: Move | null; watchOnly: boolean }>();
const emit = defineEmits<{ move: [move: 'draw'] }>();

const waste = computed(() =>
  view.wastePile.map((card, depth) => ({ card, depth })).slice(-WASTE_SHOWN),
);
</script>

<template>
  <div class="piles">
    <div class="pile waste" role="img" :aria-label="`Waste: ${wasteName(view.waste)}`">
      <PlayingCard v-for="{ card, depth } in waste" :key="`${depth} ${card}`" :card />
    </div>
    <button
      v-if="variantOf(view.variant).stock > 0"
      class="pile stock"
      :class="{ pointed: pointedAt === 'draw' }"
      data-move="draw"
      :disabled="watchOnly"
      :aria-disabled="view.stock === 0"
      :aria-label="`Draw: ${formatCount(view.stock, 'card')} in the stock`"
      @click="emit('move', 'draw')"
    >
      <PlayingCard
        v-for="layer in Math.min(view.stock, STOCK_SHOWN)"
        :key="layer"
        :card="null"
        :style="{ '--layer': layer - 1 }"
      />
      <b class="count">{{ view.stock }}</b>
    </button>
  </div>
</template>

<style scoped>
.piles {
  display: flex;
  justify-content: center;
  gap: calc(var(--pile) * 0.24);
  padding-bottom: 12px;
}

.left-handed .piles {
  flex-direction: row-reverse;
}

.pile {
  position: relative;
  width: var(--pile);
  aspect-ratio: 5 / 7;
  border-radius: 8% / 5.7%;
  box-shadow: inset 0 0 0 1.5px var(--line);
}

.card {
  position: absolute;
  top: calc(var(--layer, 0) * -2px);
  left: calc(var(--layer, 0) * -1px);
}

.waste .card:nth-last-of-type(n + 3) {
  box-shadow: none;
}

.count {
  position: absolute;
  bottom: -8px;
  left: 50%;
  min-width: 2.3em;
  padding: 0.05em 0.4em;
  border: 1px solid var(--line);
  border-radius: 1em;
  background: var(--well);
  font-variant-numeric: tabular-nums;
  translate: -50%;
}
</style>
