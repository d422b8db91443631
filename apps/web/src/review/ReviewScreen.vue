<script setup lang="ts">
import { isOver, variantOf, view as viewOf, type Game } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { computed } from 'vue';
import { switchTo } from '../casual/casual-game.ts';
import LineIcon from '../controls/LineIcon.vue';
import { formatDeal, formatNumber } from '../format.ts';
import { show } from '../shell/navigation.ts';
import { beginSavedGame } from '../storage/saved-game.ts';
import GameTable from '../table/GameTable.vue';
import { useKeys } from '../table/use-keys.ts';
import { commentary, moveLabel } from './commentary.ts';
import ReviewGraph from './ReviewGraph.vue';
import { useReview } from './use-review.ts';

const { game } = defineProps<{ game: Game }>();

const { review, fault, at, sideline, position, running, goTo, step, toggleRunning, showBestLine } =
  useReview(game);
const view = computed(() => viewOf(position.value));
const over = computed(() => isOver(view.value.status));
const nextMove = computed(() =>
  sideline.value ? sideline.value.moves[sideline.value.shown] : game.moves[at.value],
);
const better = computed(() => (sideline.value ? null : review.value?.steps[at.value]?.better));

const heading = computed(() => {
  const total = `score ${formatNumber(score(position.value).total)}`;
  if (sideline.value)
    return `Best line, ${sideline.value.shown} of ${sideline.value.moves.length} · ${total}`;
  return `${nextMove.value ? `Move ${at.value + 1} of ${game.moves.length}` : 'The end'} · ${total}`;
});

const comment = computed(() => {
  if (!sideline.value)
    return (
      fault.value ||
      (review.value ? commentary(review.value, position.value) : 'Studying the game…')
    );
  if (nextMove.value) return `${moveLabel(nextMove.value)} comes next.`;
  return view.value.status === 'won' ? 'The table is clear.' : 'Stopping here is best.';
});

function takeOver(): void {
  if (!over.value) switchTo(beginSavedGame(position.value, false));
}

function toggleSideline(): void {
  if (sideline.value) goTo(at.value);
  else if (!over.value) showBestLine();
}

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};
useKeys(({ key }) => {
  const by = STEPS[key];
  if (by) step(by);
  return by !== undefined;
});
</script>

<template>
  <GameTable
    class="review"
    game-id="review"
    :view
    :title="variantOf(view.variant).name"
    :subtitle="`Review · ${formatDeal(game.setup)}`"
    :pointed-at="better ?? nextMove ?? null"
    watch-only
  >
    <template #figures><ReviewGraph :review :at :length="game.moves.length" @go="goTo" /></template>
    <template #words>
      <p class="comment" :aria-live="running ? 'off' : 'polite'" aria-atomic="true">
        <small class="soft">{{ heading }}</small> {{ comment }}
      </p>
    </template>
    <template #tools>
      <div class="controls">
        <button class="button" aria-label="Step back" @click="step(-1)">
          <LineIcon name="back" />
        </button>
        <button class="button" :aria-label="running ? 'Pause' : 'Play'" @click="toggleRunning">
          <LineIcon :name="running ? 'stop' : 'play'" />
        </button>
        <button class="button" aria-label="Step forward" @click="step(1)">
          <LineIcon name="forward" />
        </button>
        <button class="button" :aria-disabled="over && !sideline" @click="toggleSideline">
          {{ sideline ? 'As played' : 'Best line' }}
        </button>
        <button class="button" :aria-disabled="over" @click="takeOver">Take over</button>
        <button class="button primary" @click="show({ name: 'casual' })">Done</button>
      </div>
    </template>
  </GameTable>
</template>

<style scoped>
/* Room for the longest comment, so that the cards keep their size from move to move. */
.comment {
  min-height: 4em;
}

small {
  display: block;
  font-size: 0.875em;
}

.controls {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 6px;
}

.button {
  padding-inline: 0.5em;
  line-height: 1.1;
}

@media (max-height: 600px) {
  .comment {
    min-height: 3.4em;
    font-size: 0.875rem;
    line-height: 1.15;
  }

  .button {
    min-height: 38px;
    padding: 0 2px;
    font-size: 0.875rem;
  }
}
</style>
