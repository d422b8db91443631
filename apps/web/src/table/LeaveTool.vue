<script setup lang="ts">
// Goes back to the player's own game, and leaves this one as it is.
import { say } from '@longrun/words/daily';
import ToolButton from '../controls/ToolButton.vue';
import { show } from '../shell/navigation.ts';
</script>

<template>
  <ToolButton
    icon="back"
    :label="say('daily-leave')"
    :note="say('daily-leave-note')"
    @click="show({ name: 'casual' })"
  />
</template>
