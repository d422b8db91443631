<script setup lang="ts">
import type { View } from '@longrun/engine';
import { countRanks, type RankCount } from '@longrun/match';
import { nameRank } from '@longrun/words';
import { say } from '@longrun/words/seen';
import { computed } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';

const PLACES = ['waste', 'tableau', 'unseen'] as const;
const INDEXES = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

const { view } = defineProps<{ view: View }>();

const counts = computed(() => countRanks(view));
const hidden = computed(() => counts.value.reduce((sum, { unseen }) => sum + unseen, 0));

function listPips(count: RankCount): string[] {
  return PLACES.flatMap((place) => Array.from({ length: count[place] }, () => place));
}
</script>

<template>
  <ModalSheet :title="say('title')">
    <p>{{ say('summary', { count: hidden }) }}</p>
    <ul class="ranks">
      <li v-for="count in counts" :key="count.rank" :class="{ spent: count.unseen === 0 }">
        <span class="unseen">{{ say('rank', { ...count, rank: nameRank(count.rank) }) }}</span>
        <b aria-hidden="true">{{ INDEXES[count.rank - 1] }}</b>
        <span class="pips" aria-hidden="true">
          <i v-for="(place, index) in listPips(count)" :key="index" :data-place="place" />
        </span>
        <span class="tally" aria-hidden="true">{{
          say('seen', { count: count.waste + count.tableau })
        }}</span>
      </li>
    </ul>
    <p class="key soft" aria-hidden="true">
      <span v-for="place in PLACES" :key="place"
        ><i :data-place="place" />{{ say(`key-${place}`) }}</span
      >
    </p>
  </ModalSheet>
</template>

<style scoped>
.ranks {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(3.9rem, 1fr));
  gap: 6px;
  padding: 0;
  list-style: none;
}

li {
  position: relative;
  display: grid;
  justify-items: center;
  gap: 3px;
  padding: 5px 2px;
  border: 1px solid var(--line);
  border-radius: 10px;
}

.spent {
  background: var(--well);
}

b {
  font-size: 1.4rem;
  line-height: 1.1;
}

.tally {
  font-size: 0.875rem;
  line-height: 1.2;
}

.pips {
  display: flex;
  gap: 2px;
}

i {
  width: 0.65rem;
  height: 0.9rem;
  border: 1.5px solid var(--ink);
  border-radius: 2px;
  forced-color-adjust: none;
}

[data-place='waste'] {
  background: var(--ink);
}

[data-place='tableau'] {
  background: linear-gradient(transparent 50%, var(--ink) 50%);
}

.key {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
}

.key span {
  display: flex;
  align-items: center;
  gap: 6px;
}
</style>
