<script setup lang="ts">
import type { View } from '@longrun/engine';
import { countsStrokes, schemeOf, strokesOverPar, type Score } from '@longrun/scoring';
import {
  formatDuration,
  formatScore,
  formatShare,
  nameOverPar,
  nameScoreLine,
} from '@longrun/words';
import { say } from '@longrun/words/end-screen';
import { say as sayOfMeaning } from '@longrun/words/meaning';
import { computed, ref, useTemplateRef } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';
import GameMeaning from '../ending/GameMeaning.vue';
import TryNext from '../ending/TryNext.vue';
import { useEarlierGames } from '../ending/use-earlier-games.ts';
import { useSteadyHeight } from '../ending/use-steady-height.ts';
import { settings } from '../settings/settings.ts';
import type { PastGame } from '../storage/past-game.ts';
import ScoreMarks from './ScoreMarks.vue';
import type { Marks } from './use-marks.ts';

const { view, score, marks, ended } = defineProps<{
  view: View;
  score: Score;
  /** The game as the history has it, or soon will. */
  ended: PastGame;
  /** Null while the deal is secret. */
  marks: Marks | null;
  parNote: string;
  footnote: string;
}>();
const emit = defineEmits<{ close: [] }>();

const scoreShown = ref(!settings.calm);
const { game, earlier, waiting } = useEarlierGames(() => ended);
useSteadyHeight(useTemplateRef('content'), () => [scoreShown.value, earlier.value]);

const facts = computed(() => [
  view.status === 'won' ? say('cleared') : say('cards-left', { count: view.cardsLeft }),
  say('longest-run', { run: view.longestRun }),
  ...(scoreShown.value && ended.seconds !== undefined ? [formatDuration(ended.seconds)] : []),
]);
const result = computed(() => ({ won: view.status === 'won', score: score.total }));
const overPar = computed(() => (marks?.par ? strokesOverPar(view, result.value, marks.par) : null));
const share = computed(() => ended.shareOfPar);
/** Room is kept for a figure that is on its way. */
const awaitsFigure = computed(
  () => marks?.par === null && (ended.won || !schemeOf(view).winOutranksScore),
);
// The words on either side of the figure, wherever a language puts it.
const aroundShare = computed(() => say('share-of-par', { share: '|' }).split('|'));
</script>

<template>
  <ModalSheet
    v-if="!waiting"
    :title="say(view.status === 'won' ? 'won' : 'lost')"
    @close="emit('close')"
  >
    <div ref="content" class="end">
      <div class="headline">
        <p class="soft">{{ facts.join(' · ') }}</p>
        <GameMeaning v-if="scoreShown && earlier" :game :earlier :cards-left="view.cardsLeft" />
        <div v-if="scoreShown" class="par" role="status">
          <ScoreMarks
            v-if="marks"
            :rules="view"
            :you="result"
            :coach="marks.coach"
            :par="marks.par"
          />
          <p v-if="overPar !== null" class="over">{{ nameOverPar(overPar) }}</p>
          <template v-if="share !== null">
            <p>
              {{ aroundShare[0] }}<b>{{ formatShare(share) }}</b
              >{{ aroundShare[1] }}
            </p>
            <span class="meter"><span :style="{ width: `${share * 100}%` }" /></span>
          </template>
          <div v-else-if="awaitsFigure" class="room" :class="{ strokes: countsStrokes(view) }" />
          <p class="soft note">
            <span>{{ parNote }}</span>
            {{ ' '
            }}<span class="difficulty">{{
              marks?.difficulty ? sayOfMeaning(`difficulty-${marks.difficulty}`) : ''
            }}</span>
          </p>
        </div>
      </div>
      <table v-if="scoreShown" class="rows" :aria-label="say('score')">
        <tbody>
          <tr v-for="{ kind, count, points } in score.lines" :key="kind">
            <th scope="row">{{ nameScoreLine(kind, view) }}</th>
            <td class="figure soft">{{ kind === 'win' ? '' : say('times', { count }) }}</td>
            <td class="figure">{{ formatScore(view, points) }}</td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colspan="2">{{ say('total') }}</th>
            <td class="figure">{{ formatScore(view, score.total) }}</td>
          </tr>
        </tfoot>
      </table>
      <button v-else class="button" @click="scoreShown = true">{{ say('show-score') }}</button>
      <p v-if="footnote" class="soft footnote">{{ footnote }}</p>
    </div>
    <template #actions>
      <div v-if="scoreShown" class="next">
        <TryNext v-if="earlier" :game :earlier @leave="emit('close')" />
      </div>
      <slot />
    </template>
  </ModalSheet>
</template>

<style scoped src="../styles/meter.css"></style>
<style scoped>
.end {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  align-content: start;
  align-items: start;
  gap: 6px 24px;
}

.headline,
.par {
  display: grid;
  gap: 6px;
}

.par {
  align-content: center;
  padding: 10px 14px;
  border-radius: 14px;
  background: var(--well);
}

.room {
  height: calc(1.5rem + 14px);
}

.room.strokes {
  height: 1.5rem;
}

.note {
  min-height: 2.7em;
  font-size: 0.9375rem;
}

.difficulty {
  white-space: nowrap;
}

.footnote {
  grid-column: 1 / -1;
  margin-top: 8px;
}

.next {
  flex: 1 1 100%;
  min-height: 44px;
}

@media (max-height: 520px) and (orientation: landscape) {
  .next {
    flex: 3 1 8rem;
  }
}

.over {
  font-weight: 700;
}

.over::first-letter {
  text-transform: uppercase;
}

.par p > b,
.over {
  color: var(--accent);
  font-size: 1.5rem;
  line-height: 1;
}

.rows tfoot :is(th, td) {
  border: 0;
  font-size: 1.3rem;
  font-weight: 700;
}

@media (max-height: 600px) {
  .rows :is(th, td) {
    padding: 2px 0;
  }
}
</style>
