<script setup lang="ts">
import { isOver, view as viewOf, type Game } from '@longrun/engine';
import { explainReviewedMove, nameDeal, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/review';
import { computed } from 'vue';
import { switchTo } from '../casual/casual-game.ts';
import LineIcon from '../controls/LineIcon.vue';
import { goBack } from '../shell/navigation.ts';
import { beginSavedGame } from '../storage/saved-game.ts';
import GameTable from '../table/GameTable.vue';
import { useKeys } from '../table/use-keys.ts';
import { explainSideline, writeCaption, writeHeading, writeLostMark } from './captions.ts';
import ReviewGraph from './ReviewGraph.vue';
import { useReview } from './use-review.ts';

const { game } = defineProps<{ game: Game }>();

const { review, fault, notice, at, sideline, position, winningLine, running, ...replay } =
  useReview(game);
const view = computed(() => viewOf(position.value));
const over = computed(() => isOver(view.value.status));
const nextMove = computed(() =>
  sideline.value ? sideline.value.moves[sideline.value.shown] : game.moves[at.value],
);
const better = computed(() => (sideline.value ? null : review.value?.steps[at.value]?.better));

const comment = computed(() => {
  if (notice.value) return notice.value;
  if (sideline.value) return explainSideline(sideline.value);
  if (review.value) return explainReviewedMove(review.value, position.value);
  return fault.value || say('studying');
});

function takeOver(): void {
  if (over.value) notice.value = say('over-here');
  else switchTo(beginSavedGame(position.value, false));
}

function toggleSideline(): void {
  if (sideline.value) replay.goTo(at.value);
  else if (over.value) notice.value = say('over-here');
  else void replay.showBestLine();
}

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};
useKeys(({ key }) => {
  const by = STEPS[key];
  if (by) replay.step(by);
  return by !== undefined;
});
</script>

<template>
  <GameTable
    class="review"
    game-id="review"
    :view
    :title="nameVariant(view.variant)"
    :subtitle="say('subtitle', { deal: nameDeal(game.setup) })"
    :pointed-at="better ?? nextMove ?? null"
    watch-only
  >
    <template #figures
      ><ReviewGraph
        :review
        :at
        :length="game.moves.length"
        :caption="writeCaption(review, position, sideline)"
        :lost-mark="review ? writeLostMark(review, game) : ''"
        @go="replay.goTo"
    /></template>
    <template #words>
      <div class="commentary">
        <p class="comment" :aria-live="running ? 'off' : 'polite'" aria-atomic="true">
          <small class="soft">{{ writeHeading(game, position, sideline) }}</small> {{ comment }}
        </p>
        <button v-if="winningLine" class="button" @click="replay.showLine(winningLine)">
          {{ say('show-how') }}
        </button>
      </div>
    </template>
    <template #tools>
      <div class="controls">
        <button class="button" :aria-label="say('step-back')" @click="replay.step(-1)">
          <LineIcon name="back" />
        </button>
        <button
          class="button"
          :aria-label="say(running ? 'pause' : 'play')"
          @click="replay.toggleRunning"
        >
          <LineIcon :name="running ? 'stop' : 'play'" />
        </button>
        <button class="button" :aria-label="say('step-forward')" @click="replay.step(1)">
          <LineIcon name="forward" />
        </button>
      </div>
      <div class="controls">
        <button class="button" :aria-disabled="over && !sideline" @click="toggleSideline">
          {{ say(sideline ? 'as-played' : 'best-line') }}
        </button>
        <button class="button" :aria-disabled="over" @click="takeOver">
          {{ say('take-over') }}
        </button>
        <button class="button primary" @click="goBack">{{ say('done') }}</button>
      </div>
    </template>
  </GameTable>
</template>

<style scoped>
.commentary {
  display: flex;
  align-items: center;
  gap: 8px;
}

.commentary .button {
  flex: 0 0 4.2em;
}

.comment {
  text-wrap: balance;
}

small {
  display: block;
  font-size: 0.875em;
}

.controls {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  min-width: 100%;
  gap: 6px;
}

.button {
  padding: 0 0.25em;
  line-height: 1.1;
}

@media (max-height: 600px) {
  .button {
    min-height: 38px;
    font-size: 0.875rem;
  }
}
</style>
