<script setup lang="ts">
import { ratePuzzles } from '@longrun/match';
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/puzzle-page';
import { say as sayOfPuzzles } from '@longrun/words/puzzles';
import { say as sayOfWays } from '@longrun/words/ways';
import { computed } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';
import ShareButton from '../controls/ShareButton.vue';
import { screenLink } from '../links/link.ts';
import { screen, show } from '../shell/navigation.ts';
import { attempts, findAttempt } from './attempts.ts';
import { findDailyNumber } from './choosing.ts';
import { measureStreak } from './progress.ts';

const standing = computed(() => ratePuzzles(attempts.value));
const sharedPath = computed(() => screen.value.name === 'puzzle' && screenLink(screen.value));

const choices = computed(() => {
  const daily = findAttempt(findDailyNumber());
  const result = daily?.solved ? 'solved' : 'missed';
  return [
    { id: 'next', name: say('rated'), note: say('rated-is') },
    {
      id: 'daily',
      name: sayOfPuzzles('daily'),
      note: say('daily-is', { result: daily ? result : 'untried' }),
    },
    { id: 'streak', name: say('streak'), note: say('streak-is', { length: measureStreak() }) },
  ];
});
</script>

<template>
  <ModalSheet :title="sayOfWays('puzzles')">
    <p>{{ say('intro') }}</p>
    <div class="choices">
      <button
        v-for="{ id, name, note } in choices"
        :key="id"
        class="button"
        :class="{ primary: id === 'next' }"
        @click="show({ name: 'puzzle', id })"
      >
        {{ name }} <small>{{ note }}</small>
      </button>
    </div>
    <dl class="tiles">
      <div>
        <dt>{{ sayOfPuzzles('rating') }}</dt>
        <dd>{{ formatNumber(standing.rating) }}</dd>
      </div>
      <div>
        <dt>{{ say('solved-count') }}</dt>
        <dd>{{ say('solved-of', { solved: standing.solved, tried: standing.tried }) }}</dd>
      </div>
      <div>
        <dt>{{ say('best-streak') }}</dt>
        <dd>{{ formatNumber(standing.bestStreak) }}</dd>
      </div>
    </dl>
    <p class="soft">{{ say('first-try-counts', { settled: String(!standing.provisional) }) }}</p>
    <p class="soft">{{ say('estimate-means') }}</p>
    <ShareButton v-if="sharedPath" :label="say('share')" :path="sharedPath" />
  </ModalSheet>
</template>

<style scoped>
.choices {
  display: grid;
  gap: 8px;
}

.choices .button {
  flex-direction: column;
  gap: 0;
  padding-block: 8px;
  font-size: 1.1rem;
  line-height: 1.25;
}

small {
  font-size: 0.875rem;
  font-weight: 400;
}
</style>
