<script setup lang="ts">
import { say as sayOfMenu } from '@longrun/words/menu';
import { dialog, show } from '../shell/navigation.ts';

defineProps<{ anew?: boolean }>();
</script>

<template>
  <button v-if="anew" class="button primary" aria-haspopup="dialog" @click="dialog = 'friends'">
    {{ sayOfMenu('friends') }}
  </button>
  <button class="button" @click="show({ name: 'casual' })">{{ sayOfMenu('back') }}</button>
</template>
