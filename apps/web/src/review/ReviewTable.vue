<script setup lang="ts">
import { isOver, rulesOf, view as viewOf, type Game } from '@longrun/engine';
import type { FairReview, Review } from '@longrun/solver';
import { explainFairStep, explainLastPosition, explainReviewedMove } from '@longrun/words';
import { nameVariant } from '@longrun/words';
import { say as sayFairly } from '@longrun/words/fair-review';
import { say } from '@longrun/words/review';
import { computed } from 'vue';
import { switchTo } from '../casual/casual-game.ts';
import LineIcon from '../controls/LineIcon.vue';
import { beginSavedGame } from '../storage/saved-game.ts';
import GameTable from '../table/GameTable.vue';
import { useKeys } from '../table/use-keys.ts';
import {
  explainSideline,
  writeCaption,
  writeHeading,
  writeLostMark,
  writeSubtitle,
} from './captions.ts';
import ChancePlot from './ChancePlot.vue';
import { writeChance } from './chances.ts';
import MoveSlider from './MoveSlider.vue';
import ReachPlot from './ReachPlot.vue';
import StockStrip from './StockStrip.vue';
import { useReplay, type ReplayStart } from './use-replay.ts';

const { game, fair, review, fault, start } = defineProps<{
  game: Game;
  fair: FairReview | null;
  review: Review | null;
  fault: string;
  start: ReplayStart;
}>();
defineEmits<{ close: [] }>();

const { allKnown, notice, at, sideline, position, winningLine, running, ...replay } = useReplay(
  game,
  computed(() => review),
  start,
);

const faceUp = { ...game.setup, rules: { ...game.setup.rules, faceDown: false } };
const view = computed(() => {
  const turned = allKnown.value && rulesOf(game.setup).faceDown;
  return viewOf(turned ? { ...position.value, setup: faceUp } : position.value);
});
const over = computed(() => isOver(view.value.status));
const pointedAt = computed(() => {
  if (sideline.value) return sideline.value.moves[sideline.value.shown];
  return (allKnown.value ? review : fair)?.steps[at.value]?.better ?? game.moves[at.value];
});

const caption = computed(() =>
  allKnown.value
    ? writeCaption(review, position.value, sideline.value)
    : writeChance(game, fair, at.value),
);

const comment = computed(() => {
  if (notice.value) return notice.value;
  if (sideline.value) return explainSideline(sideline.value);
  if (allKnown.value && review) return explainReviewedMove(review, position.value);
  if (allKnown.value || !fair) return fault || say('studying');
  return explainFairStep(fair, at.value) || explainLastPosition(game);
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
    :subtitle="writeSubtitle(game)"
    :pointed-at="pointedAt ?? null"
    watch-only
  >
    <template #figures>
      <div class="course">
        <MoveSlider :at :length="game.moves.length" :caption @go="replay.goTo">
          <ReachPlot v-if="allKnown && review" :review :lost-mark="writeLostMark(review, game)" />
          <ChancePlot v-else-if="!allKnown && fair" :fair />
        </MoveSlider>
        <StockStrip v-if="allKnown && game.board.stock.length > 0" :stock="position.stock" />
      </div>
    </template>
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
        <button class="button" :aria-pressed="allKnown" @click="replay.toggleAllKnown">
          {{ sayFairly('all-cards') }}
        </button>
      </div>
      <div class="controls">
        <button class="button" :aria-disabled="over && !sideline" @click="toggleSideline">
          {{ say(sideline ? 'as-played' : 'best-line') }}
        </button>
        <button class="button" :aria-disabled="over" @click="takeOver">
          {{ say('take-over') }}
        </button>
        <button class="button primary" @click="$emit('close')">{{ sayFairly('summary') }}</button>
      </div>
    </template>
  </GameTable>
</template>

<style scoped>
.course {
  contain: inline-size;
}

/* The graph gives the stock its room, so that the cards stay where they are. */
.course:has(.stock-strip) {
  --beneath: 1.2rem;
}

@media (min-width: 860px) and (min-height: 521px) and (orientation: landscape) {
  .course {
    width: 42vw;
  }

  .course:has(.stock-strip) {
    --beneath: 2.6rem;
  }

  .stock-strip {
    flex-wrap: wrap;
    align-content: start;
    min-height: var(--beneath);
  }
}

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

.button[aria-pressed='true'] {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 2px var(--accent);
}

@media (max-height: 600px) {
  .button {
    min-height: 38px;
    font-size: 0.875rem;
  }
}
</style>
