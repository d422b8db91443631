<script setup lang="ts">
import { writeIndex } from './captions.ts';
import { isRank, type Cell } from './entry.ts';

const MARKS = { blank: '', unseen: '?', gone: '' };

defineProps<{ cell: Cell; label: string; current: boolean; wrong: boolean }>();
</script>

<template>
  <button
    class="tile"
    :class="{ current, wrong }"
    :aria-current="current"
    :data-state="isRank(cell) ? 'known' : cell"
  >
    <b aria-hidden="true">{{ isRank(cell) ? writeIndex(cell) : MARKS[cell] }}</b>
    <span class="unseen">{{ label }}</span>
  </button>
</template>

<style scoped>
/* The rank stands at the top, in the strip that a covered card still shows. */
.tile {
  position: relative;
  display: flex;
  justify-content: center;
  border: 1px solid #0008;
  border-radius: max(4px, 0.2em);
  background: #fffcf4;
  color: #1c2130;
  font-weight: 400;
  letter-spacing: -0.04em;
  line-height: 1.1;
}

[data-state='blank'] {
  border-color: var(--line);
  background: var(--well);
}

[data-state='unseen'] {
  border-color: #c2953a;
  background: #232a44;
  color: #e9c46a;
}

[data-state='gone'] {
  border: 1px dashed var(--line);
  background: none;
}

.current {
  border-color: #2a2108;
  background: #ffd75e;
  box-shadow: 0 0 0 2px var(--mark);
  color: #2a2108;
}

.wrong {
  background: #b3261e;
  color: #fff;
  text-decoration: underline;
}

@media (forced-colors: active) {
  .current {
    outline: 3px solid Highlight;
  }
}
</style>
