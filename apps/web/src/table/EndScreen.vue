<script setup lang="ts">
import type { View } from '@longrun/engine';
import { strokesOverPar, type Score } from '@longrun/scoring';
import {
  formatDuration,
  formatScore,
  formatShare,
  nameOverPar,
  nameScoreLine,
} from '@longrun/words';
import { say } from '@longrun/words/end-screen';
import { computed, ref } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';
import { settings } from '../settings/settings.ts';
import ScoreMarks from './ScoreMarks.vue';
import type { Marks } from './use-marks.ts';

const {
  view,
  score,
  marks,
  seconds = null,
} = defineProps<{
  view: View;
  score: Score;
  share: number | null;
  /** Null while the deal is secret. */
  marks: Marks | null;
  parNote: string;
  footnote: string;
  seconds?: number | null;
}>();

const scoreShown = ref(!settings.calm);
const facts = computed(() => [
  view.status === 'won' ? say('cleared') : say('cards-left', { count: view.cardsLeft }),
  say('longest-run', { run: view.longestRun }),
  ...(scoreShown.value && seconds !== null ? [formatDuration(seconds)] : []),
]);
const result = computed(() => ({ won: view.status === 'won', score: score.total }));
const overPar = computed(() => (marks?.par ? strokesOverPar(view, result.value, marks.par) : null));
// The words on either side of the figure, wherever a language puts it.
const aroundShare = say('share-of-par', { share: '|' }).split('|');
</script>

<template>
  <ModalSheet :title="say(view.status === 'won' ? 'won' : 'lost')">
    <div class="end">
      <div class="headline">
        <p class="soft">{{ facts.join(' · ') }}</p>
        <div v-if="scoreShown" class="par" role="status">
          <ScoreMarks v-if="marks" :rules="view" :you="result" v-bind="marks" />
          <p v-if="overPar !== null" class="over">{{ nameOverPar(overPar) }}</p>
          <template v-if="share !== null">
            <p>
              {{ aroundShare[0] }}<b>{{ formatShare(share) }}</b
              >{{ aroundShare[1] }}
            </p>
            <span class="meter"><span :style="{ width: `${share * 100}%` }" /></span>
          </template>
          <p class="soft">{{ parNote }}</p>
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
    </div>
    <p v-if="footnote" class="soft">{{ footnote }}</p>
    <template #actions><slot /></template>
  </ModalSheet>
</template>

<style scoped>
.end {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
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

.meter {
  height: 8px;
  border-radius: 4px;
  box-shadow: inset 0 0 0 1px var(--line);
}

.meter span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--accent);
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
