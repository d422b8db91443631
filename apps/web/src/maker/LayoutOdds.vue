<script setup lang="ts">
import type { RulesChoice } from '@longrun/engine';
import { say } from '@longrun/words/maker';
import { computed } from 'vue';
import { findRange, SAMPLE } from './odds.ts';
import { useOdds } from './use-odds.ts';

/** A share of fewer deals says too little to show. */
const FEWEST_DEALS = 5;

const { choice } = defineProps<{ choice: RulesChoice | null }>();
const { odds, fault } = useOdds(() => choice);

const tiles = computed(() => {
  const { deals, winnable, undecided, coachWins } = odds.value;
  const makeTile = (name: 'winnable' | 'coach-wins', wins: number, open = 0) => {
    const [least, most] = findRange(wins, deals, open);
    const shown = deals >= FEWEST_DEALS;
    return {
      label: say(name),
      share: shown ? say('share', { percent: Math.round((100 * wins) / deals) }) : '–',
      range: shown ? say('range', { least, most }) : '',
    };
  };
  return [makeTile('winnable', winnable, undecided), makeTile('coach-wins', coachWins)];
});

const sample = computed(() => {
  const { deals, undecided } = odds.value;
  if (!choice) return say('odds-later');
  return deals < SAMPLE
    ? say('trying', { deals, all: SAMPLE })
    : say('tried', { deals, undecided });
});
</script>

<template>
  <section :aria-label="say('odds')">
    <dl class="tiles">
      <div v-for="{ label, share, range } in tiles" :key="label">
        <dt>{{ label }}</dt>
        <dd>
          {{ share }} <small class="soft">{{ range }}</small>
        </dd>
      </div>
    </dl>
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <p v-else class="soft">{{ sample }}</p>
    <!-- Said once, when the figures have stopped changing. -->
    <p class="unseen" role="status">
      {{
        odds.deals === SAMPLE
          ? say('said-odds', { winnable: tiles[0]?.share ?? '', coach: tiles[1]?.share ?? '' })
          : ''
      }}
    </p>
  </section>
</template>

<style scoped>
.tiles {
  grid-template-columns: 1fr 1fr;
  font-variant-numeric: tabular-nums;
}

.tiles > div {
  flex-direction: column;
  justify-content: flex-start;
  padding: 4px;
  line-height: 1.2;
}

small,
p {
  font-size: 0.875rem;
  font-weight: 400;
}

small {
  white-space: nowrap;
}

p {
  margin-top: 2px;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
</style>
