<script setup lang="ts">
import { computed, type Component } from 'vue';
import { casual } from '../casual/casual-game.ts';
import { loadLater } from './later.ts';
import { badLink, dialog, playedRules, screen, tableRules, type DialogName } from './navigation.ts';
import { provideNamedDialog } from './sheets.ts';

const BadLinkDialog = loadLater(() => import('../links/BadLinkDialog.vue'));
const RulesDialog = loadLater(() => import('../help/RulesDialog.vue'));

const DIALOGS: Record<Exclude<DialogName, 'rules'>, Component> = {
  picker: loadLater(() => import('../picker/PickerDialog.vue')),
  menu: loadLater(() => import('./MenuDialog.vue')),
  settings: loadLater(() => import('../settings/SettingsDialog.vue')),
  keys: loadLater(() => import('../help/KeysDialog.vue')),
  statistics: loadLater(() => import('../statistics/StatisticsDialog.vue')),
  badges: loadLater(() => import('../badges/BadgesDialog.vue')),
  dailies: loadLater(() => import('../daily/DailiesDialog.vue')),
  courses: loadLater(() => import('../round/CoursesDialog.vue')),
  weekly: loadLater(() => import('../round/WeeklyDialog.vue')),
  puzzles: loadLater(() => import('../puzzle/PuzzlesDialog.vue')),
  challenges: loadLater(() => import('../challenge/ChallengesDialog.vue')),
  calendar: loadLater(() => import('../calendar/CalendarDialog.vue')),
  friends: loadLater(() => import('../match/FriendsDialog.vue')),
  devices: loadLater(() => import('../player/DevicesDialog.vue')),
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
