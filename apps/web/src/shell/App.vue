<script setup lang="ts">
import { computed, ref, watch, type Component } from 'vue';
import { casual } from '../casual/casual-game.ts';
import CasualScreen from '../casual/CasualScreen.vue';
import { later } from './later.ts';
import { badLink, dialog, screen, type DialogName } from './navigation.ts';

const DailyScreen = later(() => import('../daily/DailyScreen.vue'));
const ReviewScreen = later(() => import('../review/ReviewScreen.vue'));
const BadLinkDialog = later(() => import('../links/BadLinkDialog.vue'));
const RulesDialog = later(() => import('../help/RulesDialog.vue'));

const DIALOGS: Record<Exclude<DialogName, 'rules'>, Component> = {
  picker: later(() => import('../picker/PickerDialog.vue')),
  menu: later(() => import('./MenuDialog.vue')),
  settings: later(() => import('../settings/SettingsDialog.vue')),
  keys: later(() => import('../help/KeysDialog.vue')),
  statistics: later(() => import('../statistics/StatisticsDialog.vue')),
  dailies: later(() => import('../daily/DailiesDialog.vue')),
};

// Each visit starts afresh, even from one review or daily straight to another.
const visit = ref(0);
watch(screen, () => (visit.value += 1));

const shownVariant = computed(() => {
  const shown = screen.value;
  if (shown.name === 'daily') return shown.variant;
  return (shown.name === 'review' ? shown : casual.value).game.setup.variant;
});
</script>

<template>
  <DailyScreen v-if="screen.name === 'daily'" :key="visit" :variant="screen.variant" />
  <ReviewScreen v-else-if="screen.name === 'review'" :key="visit" :game="screen.game" />
  <CasualScreen v-else />
  <BadLinkDialog v-if="badLink" :cause="badLink" @close="badLink = null" />
  <RulesDialog v-else-if="dialog === 'rules'" :first="shownVariant" @close="dialog = null" />
  <component :is="DIALOGS[dialog]" v-else-if="dialog" @close="dialog = null" />
</template>
