<script setup lang="ts">
import type { GoalProgress } from '@longrun/scoring';
import type { Challenge } from '@longrun/solver';
import { describeGoalProgress, nameGoal } from '@longrun/words';
import { computed } from 'vue';

const { challenge, progress } = defineProps<{ challenge: Challenge; progress: GoalProgress }>();

const goal = computed(() => nameGoal(challenge.game.setup, challenge.goal));
/** A Han character or a kana is as wide as two letters. */
const letters = computed(() => goal.value.replace(/[\u3001-\u9fff]/g, '__').length);
const share = computed(() => Math.max(0, Math.min(1, progress.done / (progress.target || 1))));
</script>

<template>
  <div class="goal" :class="progress.status">
    <b :style="{ '--letters': letters }">{{ goal }}</b>
    <div class="count">
      <span class="track" aria-hidden="true"><span :style="{ scale: `${share} 1` }" /></span>
      <span role="status">{{ describeGoalProgress(challenge.goal, progress) }}</span>
    </div>
  </div>
</template>

<style scoped>
/* As high as the score bar in whose place it stands, so the cards lie as in any other game. */
.goal {
  --small: min(0.8125rem, 5.2vw);
  --large: min(clamp(1.2rem, 3.4vmin, 1.9rem), 6.6vw);
  display: grid;
  align-content: space-between;
  height: calc(1.15 * (var(--small) + var(--large)));
  font-variant-numeric: tabular-nums;
  line-height: 1.15;
  text-align: center;
  white-space: nowrap;
}

/* A long goal shrinks, to keep to its line. */
b {
  color: var(--accent);
  font-size: min(0.86 * var(--large), 180vw / var(--letters));
  font-weight: 650;
}

.count {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  font-size: calc(1.08 * var(--small));
}

.track {
  flex: 0 1 clamp(4rem, 20vmin, 9rem);
  height: 8px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--well);
}

.track span {
  display: block;
  height: 100%;
  background: var(--accent);
  transform-origin: left;
  transition: scale 0.25s ease-out;
}

.missed {
  --accent: var(--soft);
}

@media (max-height: 520px) and (orientation: landscape) {
  b {
    font-size: min(0.78 * var(--large), 2 * max(100vw - 22.5rem, 13.5rem) / var(--letters));
  }
}

/* Between the title and the doors, longer words leave no room for the track. */
@media (max-height: 520px) and (max-width: 739px) and (orientation: landscape) {
  .count:not(:lang(en)) {
    font-size: 0.75rem;
  }

  .track:not(:lang(en)) {
    display: none;
  }
}
</style>
