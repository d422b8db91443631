<script setup lang="ts">
import { say } from '@longrun/words/settings';
import ChoiceRow from '../controls/ChoiceRow.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import SwitchRow from '../controls/SwitchRow.vue';
import { changeSettings, settings } from './settings.ts';

const THEMES = ['felt', 'light', 'dark', 'contrast'] as const;
const SWITCHES = [
  'fourColour',
  'markPlayable',
  'leftHanded',
  'calm',
  'sounds',
  'reducedMotion',
  'lostNotice',
  'shortcuts',
] as const;
</script>

<template>
  <ModalSheet :title="say('title')">
    <ChoiceRow
      :legend="say('theme')"
      :choices="THEMES.map((value) => ({ value, label: say(`theme-${value}`) }))"
      :model-value="settings.theme"
      @update:model-value="changeSettings({ theme: $event })"
    />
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
