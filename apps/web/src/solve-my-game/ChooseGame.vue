<script setup lang="ts">
import { toRulesChoice, rulesOf, VARIANTS, type HouseRules } from '@longrun/engine';
import { nameVariant } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { computed, ref, shallowRef, watch } from 'vue';
import HouseRulesField from '../picker/HouseRulesField.vue';
import VariantShape from '../picker/VariantShape.vue';
import { replaceEntry } from './clearing.ts';
import { beginEntry, hasCards } from './entry.ts';
import { keep, kept } from './kept-entry.ts';
import PasteSheet from './PasteSheet.vue';

const variant = ref(kept.value.entry.variant);
const rules = shallowRef<HouseRules | undefined>(kept.value.entry.rules);
watch(variant, () => (rules.value = undefined), { flush: 'sync' });
const choice = computed(() => toRulesChoice({ variant: variant.value, rules: rules.value }));
const chosen = computed(() => rulesOf(choice.value));
const pasting = ref(false);

/** The king rule and the scoring can change under cards that are already in. */
const cardsFit = computed(() => {
  const { entry } = kept.value;
  return hasCards(entry) && rulesOf(entry).drawing === chosen.value.drawing;
});

function goOn(): void {
  keep({ stage: 'enter', entry: { ...kept.value.entry, rules: undefined, ...choice.value } });
}
</script>

<template>
  <div class="choice">
    <p>{{ say('intro') }}</p>
    <div class="game">
      <VariantShape :variant="chosen" />
      <label class="field">
        {{ say('game') }}
        <select v-model="variant">
          <option v-for="{ id } in VARIANTS" :key="id" :value="id">{{ nameVariant(id) }}</option>
        </select>
      </label>
    </div>
    <HouseRulesField v-model="rules" :variant />
    <button v-if="cardsFit" class="button primary" @click="goOn">{{ say('go-on') }}</button>
    <button class="button way" @click="replaceEntry(beginEntry(choice, false), 'enter')">
      {{ say('enter-all') }}{{ ' ' }}<small class="soft">{{ say('enter-all-is') }}</small>
    </button>
    <button
      v-if="chosen.stock > 0"
      class="button way"
      @click="replaceEntry(beginEntry(choice, true), 'enter')"
    >
      {{ say('enter-seen') }}{{ ' ' }}<small class="soft">{{ say('enter-seen-is') }}</small>
    </button>
    <button class="button way" aria-haspopup="dialog" @click="pasting = true">
      {{ say('paste') }}{{ ' ' }}<small class="soft">{{ say('paste-is') }}</small>
    </button>
    <PasteSheet v-if="pasting" :choice @close="pasting = false" />
  </div>
</template>

<style scoped>
.choice {
  display: grid;
  grid-area: choice;
  grid-template-columns: minmax(0, 1fr);
  place-self: start center;
  gap: clamp(8px, 1.6vh, 16px);
  width: min(100%, 30rem);
  padding: clamp(0px, 10vh - 60px, 60px) 8px 8px;
}

.game {
  display: grid;
  grid-template-columns: clamp(96px, 32vw, 150px) minmax(0, 1fr);
  align-items: end;
  gap: 12px;
}

.way {
  flex-direction: column;
  align-items: flex-start;
  gap: 0;
  padding-block: clamp(6px, 1.4vh, 14px);
  font-size: 1.0625rem;
  text-align: left;
}

small {
  font-size: 0.875rem;
  font-weight: 400;
}
</style>
