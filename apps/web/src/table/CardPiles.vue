<script setup lang="ts">
import { rulesOf, type Move, type View } from '@longrun/engine';
import { say } from '@longrun/words/table';
import { computed, ref } from 'vue';
import { isTapInBurst } from '../controls/double-tap.ts';
import { loadLater } from '../shell/later.ts';
import type { CardForm } from './card-form.ts';
import { nameWaste } from './labels.ts';
import PlayingCard from './PlayingCard.vue';

const SeenDialog = loadLater(() => import('../help/SeenDialog.vue'));

/** Enough that quick taps each keep their card in the air. */
const WASTE_SHOWN = 4;
const STOCK_SHOWN = 3;

const { view } = defineProps<{
  view: View;
  form: CardForm;
  pointedAt: Move | null;
  watchOnly: boolean;
  waiting: boolean;
}>();
const emit = defineEmits<{ move: [move: 'draw']; miss: [miss: 'tapped-waste'] }>();

const waste = computed(() =>
  view.wastePile.map((card, depth) => ({ card, depth })).slice(-WASTE_SHOWN),
);
const counting = ref(false);

/** A tap hard on another is a stray, or means “put that card here”. */
function tapWaste(): void {
  if (isTapInBurst()) emit('miss', 'tapped-waste');
  else counting.value = true;
}
</script>

<template>
  <div class="piles" :class="{ tall: form.tall }">
    <button
      class="pile waste"
      aria-haspopup="dialog"
      :title="say('waste-counts')"
      :aria-label="say('waste', { card: nameWaste(view) })"
      @click="tapWaste"
    >
      <PlayingCard
        v-for="{ card, depth } in waste"
        :key="`${depth} ${card}`"
        :card
        :compact="form.compact"
        :tall="form.tall"
      />
    </button>
    <SeenDialog v-if="counting" :view @close="counting = false" />
    <button
      v-if="rulesOf(view).stock > 0"
      class="pile stock"
      :class="{ pointed: pointedAt === 'draw' }"
      data-move="draw"
      :disabled="watchOnly"
      :aria-disabled="view.stock === 0"
      :aria-label="say('stock', { count: view.stock })"
      @click="emit('move', 'draw')"
    >
      <PlayingCard
        v-for="layer in Math.min(view.stock, STOCK_SHOWN)"
        :key="layer"
        :card="null"
        :compact="form.compact"
        :tall="form.tall"
        :style="{ '--layer': layer - 1 }"
      />
      <b class="count">{{ view.stock }}</b>
    </button>
    <p class="sign" role="status">
      <span v-if="waiting" class="waiting">{{ say('waiting') }}</span>
    </p>
  </div>
</template>

<style scoped>
.piles {
  position: relative;
  display: flex;
  justify-content: center;
  gap: calc(var(--pile) * 0.22);
  padding: 4px 0 8px;
}

.left-handed .piles {
  flex-direction: row-reverse;
}

.pile {
  position: relative;
  flex: none;
  height: var(--pile);
  aspect-ratio: 5 / 7;
  border-radius: 8% / 5.7%;
  box-shadow: inset 0 0 0 1.5px var(--line);
}

.tall .pile {
  aspect-ratio: 10 / 17;
  border-radius: 8% / 4.7%;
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
  bottom: -7px;
  left: 50%;
  min-width: 2.3em;
  padding: 0.05em 0.4em;
  border: 1px solid var(--line);
  border-radius: 1em;
  background: var(--well);
  line-height: 1.2;
  font-variant-numeric: tabular-nums;
  translate: -50%;
}

.sign {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  pointer-events: none;
}

.waiting {
  display: flex;
  align-items: center;
  gap: 0.45em;
  padding: 0.25em 0.8em 0.25em 0.6em;
  border-radius: 1em;
  background: var(--accent);
  box-shadow: 0 2px 8px #0005;
  color: var(--on-accent);
  font-size: 0.875rem;
  font-weight: 600;
}

.waiting::before {
  content: '';
  width: 0.7em;
  height: 0.7em;
  border: 2px solid;
  border-right-color: transparent;
  border-radius: 50%;
  animation: spin 1s linear infinite;
}

@keyframes spin {
  to {
    rotate: 1turn;
  }
}
</style>
