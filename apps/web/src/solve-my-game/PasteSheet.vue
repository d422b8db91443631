<script setup lang="ts">
import { formatPosition, GameError, newGame, parsePosition, view } from '@longrun/engine';
import type { RulesChoice } from '@longrun/engine';
import { explainError, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';
import { replaceEntry } from './clearing.ts';
import { copyPosition } from './entry.ts';

const { choice } = defineProps<{ choice: RulesChoice }>();

const text = ref('');
const fault = shallowRef<GameError | null>(null);
const fitting = computed(() =>
  fault.value?.detail.reason === 'other-variant' ? fault.value.detail.fits : [],
);

/** The start of a deal as its player sees it, to show the form. */
const example = computed(() => {
  const game = newGame({ ...choice, deal: 1 });
  const tableau = view(game).tableau.map(({ card }) => card ?? 'unseen');
  const waste = game.board.waste ? [game.board.waste] : [];
  const stock = game.stock.map(() => 'unseen' as const);
  return formatPosition({ ...choice, tableau, waste, stock, ranksOnly: true });
});

async function read(rules: RulesChoice): Promise<void> {
  try {
    await replaceEntry(copyPosition(parsePosition(rules, text.value)), 'enter');
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    fault.value = error;
  }
}

const trouble = useTemplateRef('trouble');
watch(text, () => (fault.value = null));
watch(fault, () => trouble.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });
</script>

<template>
  <ModalSheet :title="say('paste')">
    <label class="field">
      {{ say('paste-label') }}
      <textarea
        v-model="text"
        rows="7"
        spellcheck="false"
        autocapitalize="characters"
        autofocus
        :placeholder="example"
        :aria-invalid="fault !== null"
      />
    </label>
    <div v-if="fault" ref="trouble" class="buttons">
      <p class="fault" role="alert">{{ explainError(fault.detail) }}</p>
      <button v-for="variant in fitting" :key="variant" class="button" @click="read({ variant })">
        {{ say('paste-use-as', { variant: nameVariant(variant) }) }}
      </button>
    </div>
    <p class="soft">{{ say('paste-help') }}</p>
    <template #actions>
      <button class="button primary" @click="read(choice)">{{ say('paste-use') }}</button>
    </template>
  </ModalSheet>
</template>

<style scoped>
textarea {
  font-family: ui-monospace, monospace;
}
</style>
