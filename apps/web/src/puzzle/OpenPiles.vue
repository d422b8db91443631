<script setup lang="ts">
// The waste, and beside it the whole stock face up, in the order in which it is drawn.
import type { Card, Game } from '@longrun/engine';
import { formatSeries, nameCard } from '@longrun/words';
import { say } from '@longrun/words/puzzle-page';
import { say as sayOfTable } from '@longrun/words/table';
import { computed } from 'vue';
import type { CardForm } from '../table/card-form.ts';
import PlayingCard from '../table/PlayingCard.vue';

const { game } = defineProps<{
  game: Game;
  /** The size of the stock at first. Its room is kept, so that the waste never moves. */
  places: number;
  form: CardForm;
  pointed: boolean;
}>();
defineEmits<{ draw: []; answer: [text: string] }>();

const waste = computed(() => game.waste.slice(-3) as Card[]);
const next = computed(() => game.stock[0]);
const later = computed(() => game.stock.slice(1));
</script>

<template>
  <div class="piles" :class="{ tall: form.tall }" :style="{ '--later': places - 1 }">
    <div class="named first">
      <small aria-hidden="true">{{ say('waste') }}</small>
      <div
        class="pile waste"
        role="img"
        :aria-label="sayOfTable('waste', { card: waste.slice(-1).map(nameCard).join() })"
        @click="$emit('answer', sayOfTable('tapped-waste'))"
      >
        <PlayingCard
          v-for="card in waste"
          :key="card"
          :card
          :compact="form.compact"
          :tall="form.tall"
        />
      </div>
    </div>
    <div class="named">
      <small aria-hidden="true">{{ say('next-draw') }}</small>
      <button
        class="pile stock open"
        :class="{ pointed }"
        data-move="draw"
        :aria-disabled="!next"
        :aria-label="
          next ? say('draw-card', { card: nameCard(next) }) : sayOfTable('stock', { count: 0 })
        "
        @click="$emit('draw')"
      >
        <PlayingCard v-if="next" :card="next" :compact="form.compact" :tall="form.tall" />
      </button>
    </div>
    <div v-if="places > 1" class="named" :class="{ spent: later.length === 0 }">
      <small aria-hidden="true">{{ say('later-draws') }}</small>
      <div
        class="later"
        role="img"
        :aria-label="say('later-cards', { cards: formatSeries(later.map(nameCard)) })"
        @click="$emit('answer', say('drawn-in-order'))"
      >
        <PlayingCard v-for="card in later" :key="card" :card compact :tall="form.tall" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.piles {
  --shape: calc(5 / 7);
  --width: min(var(--pile) * var(--shape), 17vw);
  --small: min(var(--width) * 0.8, 12.5vw, max(4.25rem, 5vw));
  display: flex;
  justify-content: center;
  gap: 2px 5px;
  padding-bottom: 6px;
}

.tall {
  --shape: calc(10 / 17);
}

.first {
  margin-right: calc(var(--width) * 0.25);
}

.spent {
  visibility: hidden;
}

small {
  display: block;
  width: var(--width);
  margin-bottom: 2px;
  color: var(--soft);
  font-size: min(0.8125rem, 5.2vw);
  line-height: 1.15;
  text-align: center;
}

small:has(+ .later) {
  width: var(--small);
}

.pile {
  position: relative;
  display: block;
  width: var(--width);
  aspect-ratio: var(--shape);
  border-radius: 8% / 5.7%;
  box-shadow: inset 0 0 0 1.5px var(--line);
}

.pile .card {
  position: absolute;
  top: 0;
}

.later {
  display: grid;
  grid-template-columns: repeat(var(--later), var(--small));
  gap: 3px;
  min-height: calc(var(--small) / var(--shape));
}

/* On a phone's side the piles have a narrow column, so the later cards take a second row. */
@media (max-height: 520px) and (orientation: landscape) {
  .piles {
    --width: min(19vh * var(--shape), 4rem);
    --small: min(var(--width) * 0.85, 2.4rem);
    flex-wrap: wrap;
    padding: 0;
  }

  .named:has(.later) {
    display: grid;
    flex-basis: 100%;
    justify-content: center;
  }
}
</style>
