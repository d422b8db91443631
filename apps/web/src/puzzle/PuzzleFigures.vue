<script setup lang="ts">
import { findRatingChange, ratePuzzles } from '@longrun/match';
import type { Puzzle } from '@longrun/solver';
import { formatNumber, formatPoints } from '@longrun/words';
import { say as sayOfPage } from '@longrun/words/puzzle-page';
import { say } from '@longrun/words/puzzles';
import { computed } from 'vue';
import { settings } from '../settings/settings.ts';
import { attempts, findAttempt } from './attempts.ts';

const { puzzle, streakBefore } = defineProps<{ puzzle: Puzzle; streakBefore: number | null }>();

const attempt = computed(() => findAttempt(puzzle.number));
const rating = computed(() => ratePuzzles(attempts.value).rating);
const change = computed(() => findRatingChange(attempts.value, puzzle.number));
</script>

<template>
  <dl class="puzzle-figures">
    <div v-if="streakBefore !== null" class="own">
      <dt>{{ sayOfPage(attempt?.solved === false ? 'streak-over' : 'in-a-row') }}</dt>
      <dd>{{ streakBefore + (attempt?.solved ? 1 : 0) }}</dd>
    </div>
    <div v-else-if="!settings.calm" class="own">
      <dt>{{ say('rating') }}</dt>
      <dd>
        {{ formatNumber(rating) }} <small v-if="change">{{ formatPoints(change) }}</small>
      </dd>
    </div>
    <div v-if="!settings.calm">
      <dt>{{ say('estimate') }}</dt>
      <dd>{{ formatNumber(puzzle.difficulty) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.puzzle-figures {
  display: flex;
  justify-content: center;
  gap: clamp(12px, 5vmin, 40px);
  font-variant-numeric: tabular-nums;
  line-height: 1.15;
  text-align: center;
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

.own dd {
  color: var(--accent);
}

small {
  color: var(--soft);
  font-size: 0.75em;
}
</style>
