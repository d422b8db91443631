<script setup lang="ts">
import { OTHER_BACKS, smallCardFace } from '@longrun/art';
import { say } from '@longrun/words/settings';
import { computed } from 'vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import SwitchRow from '../controls/SwitchRow.vue';
import { playSample } from '../feel/sounds.ts';
import { canVibrate } from '../feel/vibration.ts';
import LanguageField from '../language/LanguageField.vue';
import { toSvgAddress } from './appearance.ts';
import { drawBack, largePrintFace } from './other-decks.ts';
import { changeSettings, settings, type Settings } from './settings.ts';

const THEMES = ['felt', 'light', 'dark', 'contrast'] as const;
const BACKS = ['sunrise', ...OTHER_BACKS] as const;
const SAMPLE_CARDS = ['AS', '7H', 'QC', '9D'] as const;
const SWITCHES = [
  ...(canVibrate() ? (['vibration'] as const) : []),
  'autoDraw',
  'markPlayable',
  'leftHanded',
  'calm',
  'reducedMotion',
  'lostNotice',
  'shortcuts',
] as const;

const form = computed(() => ({
  compact: true,
  fourColour: settings.fourColour,
  highContrast: settings.theme === 'contrast',
}));
const decks = computed(() =>
  [smallCardFace, largePrintFace].map((draw) => ({
    value: draw === largePrintFace,
    label: say(draw === largePrintFace ? 'deck-large' : 'deck-classic'),
    pictures: SAMPLE_CARDS.map((card) => toSvgAddress(draw(card, form.value))),
  })),
);
const backs = computed(() =>
  BACKS.map((value) => ({
    value: value as string,
    label: say(`back-${value}`),
    pictures: [toSvgAddress(drawBack(value, form.value))],
  })),
);

/** Whoever has found the sounds here needs no offer of them. */
function changeSound(change: Partial<Settings>): void {
  changeSettings({ ...change, soundsOffered: true });
  if (settings.sounds) playSample();
}
</script>

<template>
  <ModalSheet :title="say('title')">
    <LanguageField />
    <ChoiceRow
      :legend="say('theme')"
      :choices="THEMES.map((value) => ({ value, label: say(`theme-${value}`) }))"
      :model-value="settings.theme"
      @update:model-value="changeSettings({ theme: $event })"
    />
    <ChoiceRow
      :legend="say('deck')"
      :choices="decks"
      :model-value="settings.largePrint"
      @update:model-value="changeSettings({ largePrint: $event })"
    />
    <SwitchRow
      :label="say('fourColour')"
      :note="say('fourColour-note')"
      :model-value="settings.fourColour"
      @update:model-value="changeSettings({ fourColour: $event })"
    />
    <ChoiceRow
      :legend="say('back')"
      :choices="backs"
      :model-value="settings.back"
      @update:model-value="changeSettings({ back: $event })"
    />
    <SwitchRow
      :label="say('sounds')"
      :note="say('sounds-note')"
      :model-value="settings.sounds"
      @update:model-value="changeSound({ sounds: $event })"
    />
    <label v-if="settings.sounds" class="volume">
      {{ say('volume') }}
      <input
        type="range"
        min="10"
        max="100"
        step="10"
        data-repeats
        :value="settings.volume"
        @change="changeSound({ volume: ($event.target as HTMLInputElement).valueAsNumber })"
      />
    </label>
    <SwitchRow
      v-for="name in SWITCHES"
      :key="name"
      :label="say(name)"
      :note="say(`${name}-note`)"
      :model-value="settings[name]"
      @update:model-value="changeSettings({ [name]: $event })"
    />
  </ModalSheet>
</template>

<style scoped>
.volume {
  display: flex;
  align-items: center;
  gap: 16px;
  font-weight: 600;
}

.volume input {
  flex: 1;
  min-width: 0;
  height: 44px;
  accent-color: var(--accent);
}
</style>
