<script setup lang="ts">
import { say } from '@longrun/words/ways';
import { useId } from 'vue';
import RoundsInHand from '../round/RoundsInHand.vue';
import { WAYS } from './ways.ts';

/** `compact` is one row without the captions, for the top of the picker. */
defineProps<{ compact?: boolean }>();

// Drawn here, since the first table loads every icon of LineIcon.
const PICTURES = {
  challenges:
    'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zm0-4a5 5 0 1 0 0-10 5 5 0 0 0 0 10zm0-4a1 1 0 1 0 0-2 1 1 0 0 0 0 2z',
  courses:
    'M10 18V3l8 3.5-8 3.5m-3.5 5.6C4.4 16.2 3 17 3 18c0 1.7 4 3 9 3s9-1.3 9-3c0-1.4-3-2.6-7-2.9',
  puzzles: 'M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4v-4.5a2.2 2.2 0 1 0 0-3z',
  solve: 'M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zm4.8-1.7L21 21M7.8 10.7l2 2 3.5-4',
  maker: 'M9 3h6v8H9zM4 13h6v8H4zm13 1v6m-3-3h6',
};

const id = useId();
</script>

<template>
  <RoundsInHand />
  <nav class="ways" :class="{ compact }" :aria-label="say('title')">
    <button
      v-for="{ name, open } in WAYS"
      :key="name"
      class="button"
      :aria-describedby="`${id}-${name}`"
      @click="open"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="PICTURES[name]" /></svg>
      {{ say(name) }}
      <small :id="`${id}-${name}`" class="soft" :hidden="compact" aria-hidden="true">{{
        say(`${name}-is`)
      }}</small>
    </button>
  </nav>
</template>

<style scoped>
.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(7.5rem, 40%), 100%), 1fr));
  gap: 8px;
}

.compact {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  font-size: clamp(0.875rem, 3.6vw, 1rem);
}

.button {
  flex-direction: column;
  justify-content: flex-start;
  gap: 2px;
  padding: 8px 4px;
  line-height: 1.15;
}

/* The first has a row to itself. */
.button:first-child {
  flex-flow: row wrap;
  grid-column: 1 / -1;
  justify-content: center;
  column-gap: 8px;
  padding-block: 4px;
}

/* Four share the width of a phone. */
.compact .button {
  flex: 1 1 3.9rem;
  padding-inline: 0;
}

.compact .button:first-child {
  flex-basis: 100%;
}

svg {
  flex: none;
  width: 28px;
  height: 28px;
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.7;
  stroke-linecap: round;
  stroke-linejoin: round;
}

small {
  font-size: 0.875rem;
  font-weight: 400;
  text-wrap: balance;
}

/* On a short screen the captions would push the rest of the menu out of sight. */
@media (max-height: 660px) {
  small {
    display: none;
  }

  .ways:not(.compact) .button {
    flex-direction: row;
    gap: 6px;
    padding: 4px 4px 4px 8px;
    text-align: left;
  }
}
</style>
