<script setup lang="ts">
import { say as sayOfCalendar } from '@longrun/words/calendar';
import { say } from '@longrun/words/challenges';
import { dialog } from '../shell/navigation.ts';
</script>

<template>
  <div class="buttons">
    <button class="button" @click="dialog = 'challenges'">{{ say('title') }}</button>
    <button class="button" @click="dialog = 'calendar'">{{ sayOfCalendar('title') }}</button>
  </div>
</template>

<style scoped>
.button {
  flex: 1 1 40%;
}
</style>
