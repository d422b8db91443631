<script setup lang="ts">
import { computed, type Component } from 'vue';
import { casual } from '../casual/casual-game.ts';
import { later } from './later.ts';
import { badLink, dialog, playedRules, screen, tableRules, type DialogName } from './navigation.ts';
import { provideNamedDialog } from './sheets.ts';

const BadLinkDialog = later(() => import('../links/BadLinkDialog.vue'));
const RulesDialog = later(() => import('../help/RulesDialog.vue'));

const DIALOGS: Record<Exclude<DialogName, 'rules'>, Component> = {
  picker: later(() => import('../picker/PickerDialog.vue')),
  menu: later(() => import('./MenuDialog.vue')),
  settings: later(() => import('../settings/SettingsDialog.vue')),
  keys: later(() => import('../help/KeysDialog.vue')),
  statistics: later(() => import('../statistics/StatisticsDialog.vue')),
  badges: later(() => import('../badges/BadgesDialog.vue')),
  dailies: later(() => import('../daily/DailiesDialog.vue')),
  courses: later(() => import('../round/CoursesDialog.vue')),
  weekly: later(() => import('../round/WeeklyDialog.vue')),
  puzzles: later(() => import('../puzzle/PuzzlesDialog.vue')),
  challenges: later(() => import('../challenge/ChallengesDialog.vue')),
  calendar: later(() => import('../calendar/CalendarDialog.vue')),
  friends: later(() => import('../match/FriendsDialog.vue')),
  devices: later(() => import('../player/DevicesDialog.vue')),
};

const shownRules = computed(() => {
  const shown = screen.value;
  if ('variant' in shown) return shown.variant;
  return playedRules.value ?? ('game' in shown ? shown : casual.value).game.setup;
});

provideNamedDialog();
</script>

<template>
  <BadLinkDialog v-if="badLink" :cause="badLink" @close="badLink = null" />
  <RulesDialog
    v-else-if="dialog === 'rules'"
    :first="tableRules ?? shownRules"
    @close="dialog = null"
  />
  <component :is="DIALOGS[dialog]" v-else-if="dialog" @close="dialog = null" />
</template>
