<script setup lang="ts">
import { rulesOf, variantOf, VARIANTS, type VariantId } from '@longrun/engine';
import {
  explainError,
  nameDeal,
  nameGame,
  nameOptions,
  nameVariant,
  summarizeVariant,
} from '@longrun/words';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/picker';
import { say as sayOfWays } from '@longrun/words/ways';
import { computed, useTemplateRef, watch } from 'vue';
import { switchTo } from '../casual/casual-game.ts';
import { seekingDeal } from '../casual/dealing.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import { show } from '../shell/navigation.ts';
import WaysToPlay from '../shell/WaysToPlay.vue';
import type { SavedGame } from '../storage/saved-game.ts';
import HouseRulesField from './HouseRulesField.vue';
import { usePicker, type Source } from './use-picker.ts';
import VariantShape from './VariantShape.vue';

const SOURCES: Source[] = ['winnable', 'easy', 'medium', 'hard', 'any', 'number', 'board'];
/** The first four are the heart of the product. */
const FIRST_OF_MORE = VARIANTS[4];
const undoChoices = computed(() => [
  { value: true, label: say('undo-on') },
  { value: false, label: say('undo-off') },
]);

const { form, waiting, inHand, fault, submit } = usePicker();
const entries = useTemplateRef('entries');

const chosen = computed(() => variantOf(form.variant));
const inForce = computed(() => rulesOf(form));
const jokerChoices = computed(() =>
  chosen.value.offeredJokers.map((value) => ({ value, label: say(`jokers-${value}`) })),
);
const fitting = computed(() =>
  fault.value?.detail.reason === 'other-variant' ? fault.value.detail.fits : [],
);

function describeWaiting({ game: { setup, moves } }: SavedGame): string {
  const names = { variant: nameGame(setup), deal: nameDeal(setup) };
  return say('continue-waiting', { ...names, count: moves.length });
}

function describeInHand({ game: { setup, moves } }: SavedGame): string {
  return say('in-hand', { count: moves.length, options: nameOptions(setup) });
}

function dealAs(variant: VariantId): Promise<void> {
  form.variant = variant;
  // The board fits that game as it stands.
  if (form.rules?.layout) form.rules = undefined;
  return submit();
}

// On a small screen the box, or what is said about it, would lie under the dialog's footer.
watch(
  [() => form.source, () => form.variant, fault, inHand],
  () => {
    const entry = entries.value?.[0];
    // Where not all of it fits, its end matters most.
    for (const part of [entry, entry?.lastElementChild]) part?.scrollIntoView({ block: 'nearest' });
  },
  { flush: 'post' },
);
</script>

<template>
  <ModalSheet :title="say('title')" wide>
    <div v-if="waiting.length > 0" class="buttons">
      <button v-for="saved in waiting" :key="saved.id" class="button" @click="switchTo(saved)">
        {{ describeWaiting(saved) }}
      </button>
    </div>
    <WaysToPlay compact />
    <form id="picker" @submit.prevent="submit">
      <template v-for="variant in VARIANTS" :key="variant.id">
        <h3 v-if="variant === FIRST_OF_MORE" class="soft">{{ say('more-games') }}</h3>
        <label class="variant" :class="{ chosen: variant === chosen }">
          <input
            v-model="form.variant"
            type="radio"
            name="variant"
            :value="variant.id"
            :autofocus="variant === chosen"
          />
          <VariantShape :variant="variant === chosen ? inForce : variant" />
          <span
            ><b>{{ nameVariant(variant.id) }}</b
            >{{ ' ' }} <small class="soft">{{ summarizeVariant(variant.id) }}</small></span
          >
        </label>
        <div v-if="variant === chosen" class="options">
          <label class="field">
            {{ say('source') }}
            <select v-model="form.source">
              <option v-for="value in SOURCES" :key="value" :value>
                {{ say(`source-${value}`) }}
              </option>
            </select>
          </label>
          <ChoiceRow
            v-if="jokerChoices.length > 1"
            v-model="form.jokers"
            :legend="say('jokers')"
            :choices="jokerChoices"
          />
          <ChoiceRow v-model="form.undo" :legend="say('undo')" :choices="undoChoices" />
          <HouseRulesField v-model="form.rules" :variant="variant.id">
            <button type="button" class="button" @click="show({ name: 'maker' })">
              {{ sayOfWays('maker') }}
            </button>
          </HouseRulesField>
          <div
            v-if="form.source === 'number' || form.source === 'board'"
            ref="entries"
            class="entry"
          >
            <label v-if="form.source === 'number'" class="field">
              {{ say('number') }}
              <input
                v-model="form.number"
                inputmode="numeric"
                autocomplete="off"
                required
                :aria-invalid="fault !== null"
              />
            </label>
            <label v-else class="field">
              {{ say('board') }}
              <small class="soft">{{ say(`board-${inForce.shape}`) }}</small>
              <textarea
                v-model="form.board"
                rows="5"
                spellcheck="false"
                autocapitalize="characters"
                required
                :aria-invalid="fault !== null"
              />
            </label>
            <p v-if="fault" class="fault" role="alert">{{ explainError(fault.detail) }}</p>
            <p v-if="inHand" role="status">{{ describeInHand(inHand) }}</p>
            <div v-if="fitting.length > 0" class="buttons">
              <button
                v-for="id in fitting"
                :key="id"
                type="button"
                class="button"
                @click="dealAs(id)"
              >
                {{ say('deal-instead', { variant: nameVariant(id) }) }}
              </button>
            </div>
          </div>
        </div>
      </template>
    </form>
    <template #actions>
      <button class="button primary" form="picker" :aria-disabled="seekingDeal">
        {{
          seekingDeal
            ? sayOfCasual('seeking-deal')
            : say(inHand ? 'continue' : 'deal', { variant: nameGame(form) })
        }}
      </button>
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

h3 {
  grid-column: 1 / -1;
  margin: 8px 9px 0;
  font-size: 1rem;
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
.entry {
  grid-column: 1 / -1;
}

.entry {
  display: grid;
  gap: 8px;
  scroll-margin-block: 12px;
}

.entry small {
  font-weight: 400;
}

.fault {
  white-space: pre-line;
}

textarea {
  font-family: ui-monospace, monospace;
}
</style>
