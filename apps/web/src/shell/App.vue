<script setup lang="ts">
import { ref, watch } from 'vue';
import CasualScreen from '../casual/CasualScreen.vue';
import { loadLater } from './later.ts';
import { badLink, dialog, screen } from './navigation.ts';

// Even the lists of these parts and their styles would add over a kilobyte to the first script.
const NamedDialog = loadLater(() => import('./NamedDialog.vue'));
const NamedScreen = loadLater(() => import('./NamedScreen.vue'));

// Each visit starts afresh, even from one review or daily straight to another.
const visit = ref(0);
watch(screen, () => (visit.value += 1));
</script>

<template>
  <CasualScreen v-if="screen.name === 'casual'" />
  <NamedScreen v-else :key="visit" :shown="screen" />
  <NamedDialog v-if="dialog || badLink" />
</template>
