<script setup lang="ts">
import { say } from '@longrun/words/friends';
import { dialog, show } from '../shell/navigation.ts';

defineProps<{ anew?: boolean }>();
</script>

<template>
  <button v-if="anew" class="button primary" aria-haspopup="dialog" @click="dialog = 'friends'">
    {{ say('own-match') }}
  </button>
  <button class="button" @click="show({ name: 'casual' })">{{ say('back') }}</button>
</template>
