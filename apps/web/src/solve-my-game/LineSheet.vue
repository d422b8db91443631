<script setup lang="ts">
import { countsStrokes } from '@longrun/scoring';
import { joinSentences } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { computed } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';
import { describeAnswer } from './answer-caption.ts';
import { describeMove } from './captions.ts';
import type { Entry } from './entry.ts';
import type { Progress } from './follow.ts';
import type { Answer } from './use-answer.ts';

const { entry, progress, answer } = defineProps<{
  entry: Entry;
  progress: Progress;
  answer: Answer | null;
}>();
const caption = computed(() => describeAnswer(entry, progress, answer));
</script>

<template>
  <ModalSheet :title="say('all-moves')">
    <p v-if="!answer">{{ say('working') }}</p>
    <p v-else-if="answer.line.length === 0">{{ joinSentences([caption.text, caption.note]) }}</p>
    <template v-else>
      <p>{{ caption.note }}</p>
      <ol :start="progress.moves.length + 1">
        <li v-for="cell in answer.line" :key="cell">
          {{ describeMove(entry, cell, progress.cells[cell]) }}
        </li>
      </ol>
      <p v-if="answer.kind === 'score' && !countsStrokes(entry)" class="soft">
        {{ say('points-from-here') }}
      </p>
    </template>
  </ModalSheet>
</template>

<style scoped>
ol {
  padding-left: 2em;
  line-height: 1.7;
}
</style>
