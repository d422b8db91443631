<script setup lang="ts">
import ChoiceRow from '../controls/ChoiceRow.vue';
import SwitchRow from '../controls/SwitchRow.vue';
import { changeSettings, settings } from './settings.ts';
import ModalSheet from '../controls/ModalSheet.vue';

const THEMES = [
  { value: 'felt', label: 'Green' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
  { value: 'contrast', label: 'High contrast' },
] as const;

const SWITCHES = [
  { name: 'fourColour', label: 'Four-colour deck', note: 'Blue diamonds and green clubs.' },
  { name: 'markPlayable', label: 'Mark playable cards', note: 'Outlines the cards that fit.' },
  { name: 'leftHanded', label: 'Left-handed layout', note: 'Stock and buttons on the left.' },
  { name: 'calm', label: 'Calm mode', note: 'No score and no clock.' },
  { name: 'sounds', label: 'Quiet sounds', note: 'A soft note for each move.' },
  { name: 'reducedMotion', label: 'Reduced motion', note: 'Also on when your device asks for it.' },
  {
    name: 'lostNotice',
    label: 'Say when the win is gone',
    note: 'With a way back. Such games set no records.',
  },
  {
    name: 'shortcuts',
    label: 'Letter shortcuts',
    note: 'Play with single keys, such as D to draw.',
  },
] as const;
</script>

<template>
  <ModalSheet title="Settings">
    <ChoiceRow
      legend="Table"
      :choices="THEMES"
      :model-value="settings.theme"
      @update:model-value="changeSettings({ theme: $event })"
    />
    <SwitchRow
      v-for="{ name, label, note } in SWITCHES"
      :key="name"
      :label
      :note
      :model-value="settings[name]"
      @update:model-value="changeSettings({ [name]: $event })"
    />
  </ModalSheet>
</template>
