<script setup lang="ts">
import { countsStrokes } from '@longrun/scoring';
import { formatDuration, formatScore, formatScoreChange } from '@longrun/words';
import { say } from '@longrun/words/table';
import type { TableState } from './table-state.ts';

defineProps<{
  state: TableState;
  seconds: number | null;
  /** Stands in the place of the next card's worth. */
  aside?: { readonly label: string; readonly figure: string };
}>();
</script>

<template>
  <dl class="score-bar">
    <div class="total">
      <dt>{{ say(countsStrokes(state.view) ? 'strokes' : 'score') }}</dt>
      <dd>{{ formatScore(state.view, state.score.total) }}</dd>
    </div>
    <div>
      <dt>{{ say('run') }}</dt>
      <dd>{{ state.view.run }}</dd>
    </div>
    <div>
      <dt>{{ aside?.label ?? say('next-card') }}</dt>
      <dd>{{ aside?.figure ?? formatScoreChange(state.view, state.score.next.card) }}</dd>
    </div>
    <div v-if="seconds !== null">
      <dt>{{ say('time') }}</dt>
      <dd>{{ formatDuration(seconds) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.score-bar {
  display: flex;
  justify-content: center;
  font-variant-numeric: tabular-nums;
  line-height: 1.15;
  text-align: center;
}

div {
  flex: 0 1 clamp(4.6rem, 12vmin, 7rem);
  padding-inline: 2px;
  white-space: nowrap;
}

dt {
  color: var(--soft);
  font-size: min(0.8125rem, 5.2vw);
}

dd {
  font-size: min(clamp(1.2rem, 3.4vmin, 1.9rem), 6.6vw);
  font-weight: 650;
}

.total dd {
  color: var(--accent);
}
</style>
