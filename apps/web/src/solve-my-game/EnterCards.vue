<script setup lang="ts">
import { rulesOf } from '@longrun/engine';
import { say } from '@longrun/words/solve-my-game';
import { computed } from 'vue';
import CaptionStrip from './CaptionStrip.vue';
import { findFifth, findWasteCell } from './entry.ts';
import EntryPicture from './EntryPicture.vue';
import { kept } from './kept-entry.ts';
import RankPad from './RankPad.vue';
import { usePadKeys } from './use-pad-keys.ts';
import { useTyping } from './use-typing.ts';

const { cursor, cells, caption, select, moveCursor, type, setStock, takeBack, finish } =
  useTyping();
const entry = computed(() => kept.value.entry);
const hasBlank = computed(() => cells.value.includes('blank'));
const stock = computed({
  get: () => cells.value.length - findWasteCell(entry.value) - 1,
  set: setStock,
});

usePadKeys({
  type,
  takeBack,
  others: {
    '?': () => type('unseen'),
    u: () => type('unseen'),
    '-': () => type('gone'),
    g: () => type('gone'),
    arrowleft: () => moveCursor(-1),
    arrowright: () => moveCursor(1),
    enter: finish,
  },
});
</script>

<template>
  <EntryPicture :entry :cells :current="cursor" :wrong-rank="findFifth(entry)" @tap="select">
    <label class="stock-size">
      {{ say('stock-size') }}
      <select v-model="stock">
        <option v-for="(_, size) in rulesOf(entry).stock + 1" :key="size" :value="size">
          {{ size }}
        </option>
      </select>
    </label>
  </EntryPicture>
  <CaptionStrip :caption />
  <div class="panel">
    <RankPad :entry @type="type" @take-back="takeBack" />
    <div class="row">
      <button class="button keypad" data-repeats @click="type('unseen')">
        {{ say('unseen') }}
      </button>
      <button class="button keypad" data-repeats @click="type('gone')">{{ say('gone') }}</button>
      <button class="button" :class="{ primary: !hasBlank }" @click="finish">
        {{ say(cells.includes('unseen') ? 'advise' : 'solve') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.stock-size {
  display: flex;
  align-items: center;
  gap: 8px;
}

select {
  height: 40px;
  padding-inline: 8px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--well);
}
</style>
