<script setup lang="ts">
import type { View } from '@longrun/engine';
import type { Score } from '@longrun/scoring';
import { computed, ref } from 'vue';
import { formatCount, formatDuration, formatNumber, formatShare } from '../format.ts';
import { settings } from '../settings/settings.ts';
import ModalSheet from '../controls/ModalSheet.vue';

const { view, seconds = null } = defineProps<{
  view: View;
  score: Score;
  share: number | null;
  parNote: string;
  footnote: string;
  seconds?: number | null;
}>();

const scoreShown = ref(!settings.calm);
const summary = computed(() =>
  view.status === 'won' ? 'The table is clear' : `${formatCount(view.cardsLeft, 'card')} left`,
);
</script>

<template>
  <ModalSheet :title="view.status === 'won' ? 'You won' : 'Game over'">
    <div class="end">
      <div class="headline">
        <p class="soft">
          {{ summary }} · longest run {{ view.longestRun }}
          <template v-if="scoreShown && seconds !== null">· {{ formatDuration(seconds) }}</template>
        </p>
        <div v-if="scoreShown" class="par" role="status">
          <template v-if="share !== null">
            <p>
              <b>{{ formatShare(share) }}</b> of par
            </p>
            <span class="meter"><span :style="{ width: `${share * 100}%` }" /></span>
          </template>
          <p class="soft">{{ parNote }}</p>
        </div>
      </div>
      <table v-if="scoreShown" class="rows" aria-label="Score">
        <tbody>
          <tr v-for="{ kind, label, count, points } in score.lines" :key="kind">
            <th scope="row">{{ label }}</th>
            <td class="figure soft">{{ kind === 'win' ? '' : `× ${count}` }}</td>
            <td class="figure">{{ formatNumber(points) }}</td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colspan="2">Total</th>
            <td class="figure">{{ formatNumber(score.total) }}</td>
          </tr>
        </tfoot>
      </table>
      <button v-else class="button" @click="scoreShown = true">Show the score</button>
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

.par b {
  color: var(--accent);
  font-size: 2rem;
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
