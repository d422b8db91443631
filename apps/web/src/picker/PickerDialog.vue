<script setup lang="ts">
import { GameError, newGame, parseDeal, variantOf, VARIANTS, type Jokers } from '@longrun/engine';
import { computed, nextTick, reactive, ref, watch, watchEffect } from 'vue';
import { casual, dealChosen, dealGame, isUnderWay, switchTo } from '../casual/casual-game.ts';
import { prepareDeal } from '../casual/next-deal.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { formatCount, formatDeal } from '../format.ts';
import { loadGames } from '../storage/saved-game.ts';
import { changeSettings, settings, type Settings } from '../settings/settings.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import VariantShape from './VariantShape.vue';

type Source = Settings['deals'] | 'number' | 'board';

const SOURCES: Record<Source, string> = {
  winnable: 'Winnable',
  easy: 'Winnable, easy',
  medium: 'Winnable, medium',
  hard: 'Winnable, hard',
  any: 'Any deal, winnable or not',
  number: 'Enter a deal number',
  board: 'Paste a board',
};
const JOKER_LABELS = { 0: 'None', 1: 'One', unlimited: 'Unlimited' };
const UNDO_CHOICES = [
  { value: true, label: 'Allowed' },
  { value: false, label: 'Off' },
];

const chosenId = ref(casual.value.game.setup.variant);
const jokersByVariant = reactive({ ...settings.jokers });
const undo = ref(settings.undo);
const source = ref<Source>(settings.deals);
const typed = reactive({ number: '', board: '' });
const fault = ref('');

const chosen = computed(() => variantOf(chosenId.value));
const jokerChoices = computed(() =>
  chosen.value.offeredJokers.map((value) => ({ value, label: JOKER_LABELS[value] })),
);
const jokers = computed<Jokers>({
  get: () => jokersByVariant[chosenId.value] ?? chosen.value.defaultJokers,
  set: (value) => (jokersByVariant[chosenId.value] = value),
});
const waiting = loadGames().filter((saved) => saved.id !== casual.value.id && isUnderWay(saved));

watch([chosenId, source, typed], () => (fault.value = ''));
watchEffect(() => {
  if (source.value !== 'number' && source.value !== 'board')
    prepareDeal(chosenId.value, source.value);
});

function deal(): void {
  const options = { variant: chosenId.value, jokers: jokers.value, undo: undo.value };
  changeSettings({ ...options, jokers: { ...jokersByVariant } });
  if (source.value === 'number') dealGame(newGame({ ...options, deal: parseDeal(typed.number) }));
  else if (source.value === 'board') dealGame(newGame({ ...options, board: typed.board }));
  else {
    changeSettings({ deals: source.value });
    dealChosen(chosenId.value);
  }
}

async function submit(): Promise<void> {
  try {
    deal();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    fault.value = error.message;
    await nextTick();
    document.querySelector('#picker .fault')?.scrollIntoView({ block: 'nearest' });
  }
}
</script>

<template>
  <ModalSheet title="Choose a game" wide>
    <div v-if="waiting.length > 0" class="buttons">
      <button v-for="saved in waiting" :key="saved.id" class="button" @click="switchTo(saved)">
        Continue {{ variantOf(saved.game.setup.variant).name }},
        {{ formatDeal(saved.game.setup).toLowerCase() }}, after
        {{ formatCount(saved.game.moves.length, 'move') }}
      </button>
    </div>
    <form id="picker" @submit.prevent="submit">
      <template v-for="variant in VARIANTS" :key="variant.id">
        <label class="variant" :class="{ chosen: variant === chosen }">
          <input
            v-model="chosenId"
            type="radio"
            name="variant"
            :value="variant.id"
            :autofocus="variant === chosen"
          />
          <VariantShape :variant />
          <span
            ><b>{{ variant.name }}</b> <small class="soft">{{ variant.summary }}</small></span
          >
        </label>
        <div v-if="variant === chosen" class="options">
          <label class="field">
            Kind of deal
            <select v-model="source">
              <option v-for="(label, value) in SOURCES" :key="value" :value>{{ label }}</option>
            </select>
          </label>
          <ChoiceRow
            v-if="jokerChoices.length > 1"
            v-model="jokers"
            legend="Jokers"
            :choices="jokerChoices"
          />
          <ChoiceRow v-model="undo" legend="Undo" :choices="UNDO_CHOICES" />
          <label v-if="source === 'number'" class="field whole">
            Deal number
            <input
              v-model="typed.number"
              inputmode="numeric"
              autocomplete="off"
              required
              :aria-invalid="fault !== ''"
            />
          </label>
          <label v-if="source === 'board'" class="field whole">
            Board text, as PySolFC exports it
            <textarea
              v-model="typed.board"
              rows="7"
              spellcheck="false"
              autocapitalize="characters"
              required
              :aria-invalid="fault !== ''"
            />
          </label>
          <p v-if="fault" class="fault whole" role="alert">{{ fault }}</p>
        </div>
      </template>
    </form>
    <template #actions>
      <p v-if="isUnderWay(casual)" class="soft ends">Dealing ends the game you are playing.</p>
      <button class="button primary" form="picker">Deal {{ chosen.name }}</button>
    </template>
  </ModalSheet>
</template>

<style scoped>
form {
  display: grid;
  grid-auto-flow: dense;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: 8px;
}

.variant {
  position: relative;
  display: grid;
  grid-template-columns: clamp(84px, 26vw, 124px) minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  padding: 7px;
  border: 2px solid transparent;
  border-radius: 16px;
  line-height: 1.25;
}

.variant.chosen {
  border-color: var(--accent);
}

.variant:has(:hover, :focus-visible) {
  background: var(--well);
}

.variant input {
  position: absolute;
  width: 100%;
  height: 100%;
  cursor: pointer;
  opacity: 0;
}

small {
  display: block;
  font-size: 0.875rem;
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
  align-items: end;
  gap: 10px 18px;
  padding: 12px;
  border-radius: 16px;
  background: var(--well);
}

.options,
.whole {
  grid-column: 1 / -1;
}

textarea {
  font-family: ui-monospace, monospace;
}

.ends {
  flex: 1 1 16rem;
  align-self: center;
}
</style>
