<script setup lang="ts">
// A round alone, played in this browser.
import { isFinished, makeScorecard, type RoundKey } from '@longrun/match';
import { resultOf } from '@longrun/scoring';
import { nameCourse } from '@longrun/words';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/round';
import { say as sayOfWays } from '@longrun/words/ways';
import { computed } from 'vue';
import { useHint } from '../casual/use-hint.ts';
import ShareButton from '../controls/ShareButton.vue';
import { screenLink } from '../links/link.ts';
import { dialog, showOver } from '../shell/navigation.ts';
import { useRefusal } from '../table/use-refusal.ts';
import { useTableState } from '../table/use-table-state.ts';
import HoleTable from './HoleTable.vue';
import { nameHoleId, nameRoundId } from './round-history.ts';
import RoundSummary from './RoundSummary.vue';
import { findHoleInPlay, isComplete, isInHand } from './saved-round.ts';
import ScoreCard from './ScoreCard.vue';
import { giveUpRound, startRound, toRoundScreen } from './starting.ts';
import { useHoleMarks } from './use-hole-marks.ts';
import { useRound } from './use-round.ts';

const { roundKey } = defineProps<{ roundKey: RoundKey }>();

const { round, makeMove, markHelped, goToNextHole, playAgain, catchUp } = useRound(roundKey);
const hole = computed(() => round.value.holes.length);
const id = computed(() => nameHoleId(round.value, hole.value));
const game = computed(() => findHoleInPlay(round.value).game);
const state = useTableState(id, game);
const view = computed(() => state.value.view);

const { marks, failed: marksFailed } = useHoleMarks(() =>
  round.value.holes.map((each) => each.game),
);
const card = computed(() => {
  const finished = round.value.holes.filter(isFinished);
  const results = finished.map((each) => resultOf(each.game));
  return makeScorecard(roundKey.course, results, marks.value.slice(0, finished.length));
});
const practice = computed(() => round.value.holes.some(({ fresh }) => !fresh));
const uncounted = computed(() => {
  if (round.value.givenUp) return say('given-up');
  if (practice.value) return say('practice-note');
  return round.value.holes.some(({ helped }) => helped) ? say('helped-note') : '';
});

const { refusal, tryMove } = useRefusal(makeMove);
const { advice, askHint } = useHint(view, markHelped);

function review(chosen: number): void {
  const finished = round.value.holes[chosen - 1];
  if (finished) showOver({ name: 'review', game: finished.game });
}

async function giveUp(): Promise<void> {
  if (await giveUpRound(round.value)) catchUp();
}
</script>

<template>
  <HoleTable
    :state
    :card
    :hole
    :refusal
    :advice
    :ended="!isInHand(round)"
    :remark="practice ? say('practice') : nameCourse(roundKey.course)"
    :notice="practice && hole === 1 && game.moves.length === 0 ? uncounted : ''"
    hints
    @move="tryMove"
    @hint="askHint"
    @next="goToNextHole"
  >
    <template #scorecard>
      <RoundSummary v-if="isComplete(round)" :card :round-id="nameRoundId(round)" :uncounted />
      <p v-else-if="uncounted" class="soft">{{ uncounted }}</p>
      <ScoreCard :card :in-play="isInHand(round) ? hole : null" reviewable @review="review" />
      <p v-if="marksFailed" class="fault">{{ sayOfCasual('solver-not-loaded') }}</p>
      <div class="buttons more">
        <ShareButton :label="say('share')" :path="screenLink(toRoundScreen(roundKey)) ?? ''" />
        <button v-if="!isInHand(round)" class="button" @click="playAgain">
          {{ say('again') }}
        </button>
        <button v-else-if="round.revision > 0" class="button" @click="giveUp">
          {{ say('give-up') }}
        </button>
      </div>
    </template>
    <template #after-round>
      <button class="button" aria-haspopup="dialog" @click="dialog = 'courses'">
        {{ sayOfWays('courses') }}
      </button>
      <button class="button primary" @click="startRound(roundKey.course)">{{ say('new') }}</button>
    </template>
  </HoleTable>
</template>

<style scoped>
.more > :deep(.button) {
  flex: 1 1 auto;
}
</style>
