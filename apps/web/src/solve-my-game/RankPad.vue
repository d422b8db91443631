<script setup lang="ts">
import { nameRank } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import LineIcon from '../controls/LineIcon.vue';
import { writeIndex } from './captions.ts';
import { countRank, RANKS, SUITS, type Entry } from './entry.ts';

defineProps<{ entry: Entry }>();
defineEmits<{ type: [rank: number]; takeBack: [] }>();
</script>

<template>
  <div class="rank-pad keypad" role="group" :aria-label="say('pad')">
    <button
      v-for="rank in RANKS"
      :key="rank"
      class="button"
      :class="{ spent: countRank(entry, rank) >= SUITS }"
      :aria-description="nameRank(rank)"
      data-repeats
      @click="$emit('type', rank)"
    >
      {{ writeIndex(rank) }}
      <span class="left" aria-hidden="true">
        <i v-for="dot in Math.max(0, SUITS - countRank(entry, rank))" :key="dot" />
      </span>
    </button>
    <button class="button" :aria-label="say('take-back')" data-repeats @click="$emit('takeBack')">
      <LineIcon name="undo" />
    </button>
  </div>
</template>

<style scoped>
.rank-pad {
  display: grid;
  grid-row: span 2;
  grid-template: repeat(2, minmax(0, 1fr)) / repeat(7, minmax(0, 1fr));
  gap: 4px clamp(0px, 1.5vw - 4.5px, 6px);
}

.button {
  flex-direction: column;
  gap: 2px;
  padding: 0;
  border-radius: 10px;
  font-size: min(1.375rem, 7vw);
  font-weight: 700;
  line-height: 1;
}

.spent {
  border-style: dashed;
  background: none;
  color: var(--soft);
  font-weight: 400;
}

/* A dot for each card of the rank that has not been entered. */
.left {
  display: flex;
  gap: 2px;
  height: 4px;
}

i {
  width: 4px;
  border-radius: 2px;
  background: var(--accent);
}
</style>
