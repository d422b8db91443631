<script setup lang="ts">
import { nameRank } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { say as sayOfStatistics } from '@longrun/words/statistics';
import { computed, ref, watch } from 'vue';
import { confirm } from '../controls/confirm.ts';
import LineIcon from '../controls/LineIcon.vue';
import { describeAnswer } from './answer-caption.ts';
import { isDraw } from './captions.ts';
import CaptionStrip from './CaptionStrip.vue';
import { findWasteCell } from './entry.ts';
import EntryPicture from './EntryPicture.vue';
import { isAllKnown } from './follow.ts';
import { keep, kept } from './kept-entry.ts';
import LineSheet from './LineSheet.vue';
import OtherMoves from './OtherMoves.vue';
import RankPad from './RankPad.vue';
import { useAnswer } from './use-answer.ts';
import { useFollowing } from './use-following.ts';
import { usePadKeys } from './use-pad-keys.ts';

const goals = computed(() => ({ win: say('goal-win'), score: sayOfStatistics('best-score') }));

const { progress, remark, move, reveal, stepBack, restart } = useFollowing();
const { answer, isSlow } = useAnswer(progress);
const entry = computed(() => kept.value.entry);
const known = computed(() => isAllKnown(progress.value.position));
const next = computed(() => answer.value?.line[0] ?? null);
const listing = ref(false);

const caption = computed(() => {
  const usual = describeAnswer(entry.value, progress.value, answer.value);
  if (!remark.value) return usual;
  return remark.value.isFault ? remark.value : { ...remark.value, note: usual.text };
});

/** A drawn card that is still to be named already lies on the waste. */
const current = computed(() => {
  const { asked } = progress.value;
  return asked !== null && isDraw(entry.value, asked)
    ? findWasteCell(entry.value)
    : (asked ?? next.value);
});

const hasNoWin = computed(
  () => answer.value?.kind === 'win' && answer.value.solution.verdict !== 'winnable',
);

const mainLabel = computed(() => {
  if (hasNoWin.value) return say('see-best');
  if (known.value || next.value === null) return say('next');
  if (isDraw(entry.value, next.value)) return say('did-draw');
  return say('did-play', { rank: nameRank(Number(progress.value.cells[next.value])) });
});

function goOn(): void {
  if (hasNoWin.value) keep({ goal: 'score' });
  else if (next.value !== null) move(next.value);
}

/** A whole line is quickly stepped through again. A game followed card by card is not. */
async function askToRestart(): Promise<void> {
  const question = { title: say('restart-title'), text: say('restart-text'), yes: say('restart') };
  if (progress.value.steps.every((step) => 'moved' in step) || (await confirm(question))) restart();
}

/** With no card to name, a rank's key plays the card of that rank: the advised one, if it is such. */
function typeRank(rank: number): void {
  const { asked, legal, cells } = progress.value;
  if (asked !== null) return reveal(rank);
  const fitting = [next.value ?? -1, ...legal.keys()].filter((cell) => !isDraw(entry.value, cell));
  move(fitting.find((cell) => cells[cell] === rank) ?? -1);
}

watch(known, () => (listing.value = false));
usePadKeys({
  type: typeRank,
  takeBack: stepBack,
  others: { arrowleft: stepBack, arrowright: goOn, enter: goOn, d: () => move(Infinity) },
});
</script>

<template>
  <EntryPicture :entry :cells="progress.cells" :current :wrong-rank="remark?.fifth" @tap="move">
    {{ say('stock-count', { count: progress.position.stock.length }) }}
  </EntryPicture>
  <CaptionStrip :caption :working="isSlow" />
  <div class="panel">
    <RankPad v-if="progress.asked !== null" :entry @type="reveal" @take-back="stepBack" />
    <template v-else>
      <div class="stepper">
        <button class="button" :aria-label="say('take-back')" data-repeats @click="stepBack">
          <LineIcon name="back" />
        </button>
        <button
          class="button primary"
          :aria-disabled="next === null && !hasNoWin"
          :data-repeats="(known && !hasNoWin) || undefined"
          data-focus-home
          @click="goOn"
        >
          {{ mainLabel }}
        </button>
      </div>
      <div v-if="known" class="row" role="group" :aria-label="say('goal')">
        <button
          v-for="(label, goal) in goals"
          :key="goal"
          class="button goal"
          :aria-pressed="goal === kept.goal"
          @click="keep({ goal })"
        >
          {{ label }}
        </button>
      </div>
      <OtherMoves
        v-else
        :entry
        :cells="progress.cells"
        :chances="answer?.kind === 'advice' ? answer.chances : []"
        @move="move"
      />
    </template>
    <div class="row">
      <button class="button" @click="keep({ stage: 'enter' })">{{ say('edit') }}</button>
      <button class="button" @click="askToRestart">{{ say('restart') }}</button>
      <button v-if="known" class="button" aria-haspopup="dialog" @click="listing = true">
        {{ say('all-moves') }}
      </button>
    </div>
  </div>
  <LineSheet v-if="listing" :entry :progress :answer @close="listing = false" />
</template>

<style scoped>
.stepper {
  display: grid;
  grid-template-columns: 1fr 4fr;
  gap: 4px;
}

.goal[aria-pressed='true'] {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 1.5px var(--accent);
  color: var(--accent);
}
</style>
