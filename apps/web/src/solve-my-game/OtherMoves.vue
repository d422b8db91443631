<script setup lang="ts">
import { namePlace } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { computed } from 'vue';
import { formatChance, isDraw, writeIndex } from './captions.ts';
import type { Cell, Entry } from './entry.ts';

const { entry, cells, chances } = defineProps<{
  entry: Entry;
  cells: readonly Cell[];
  /** Every legal move, the advised one first. */
  chances: readonly { cell: number; chance: number }[];
}>();
defineEmits<{ move: [cell: number] }>();

const others = computed(() =>
  chances.slice(1).map(({ cell, chance }) => ({
    cell,
    name: isDraw(entry, cell)
      ? say('instead-draw', { chance: formatChance(chance) })
      : say('instead-play', {
          rank: writeIndex(Number(cells[cell])),
          chance: formatChance(chance),
        }),
    place: isDraw(entry, cell) ? '' : namePlace(entry, cell),
  })),
);
</script>

<template>
  <div class="others" role="group" :aria-label="say('instead')">
    <p v-if="chances.length === 1" class="soft">{{ say('only-move') }}</p>
    <button
      v-for="{ cell, name, place } in others"
      :key="cell"
      class="button"
      @click="$emit('move', cell)"
    >
      {{ name }}{{ ' ' }}<small class="soft">{{ place }}</small>
    </button>
  </div>
</template>

<style scoped>
.others {
  display: flex;
  gap: 4px;
  overflow-x: auto;
  scrollbar-width: thin;
}

p {
  margin: auto;
}

.button {
  flex: 1 0 auto;
  flex-direction: column;
  gap: 0;
  min-height: 0;
  padding: 0 0.5em;
  font-size: 0.9375rem;
  line-height: 1.1;
  outline-offset: -3px;
}

small {
  font-weight: 400;
}
</style>
