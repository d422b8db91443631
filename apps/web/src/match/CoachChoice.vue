<script setup lang="ts">
import { STRENGTHS, type Strength } from '@longrun/match';
import { say } from '@longrun/words/friends';

defineProps<{ label: string }>();
defineEmits<{ choose: [strength: Strength] }>();
</script>

<template>
  <fieldset>
    <legend>{{ label }}</legend>
    <div class="buttons">
      <button
        v-for="strength in STRENGTHS"
        :key="strength"
        class="button"
        @click="$emit('choose', strength)"
      >
        {{ say(`strength-${strength}`) }}
      </button>
    </div>
  </fieldset>
</template>

<style scoped>
.button {
  flex: 1 1 auto;
  padding-inline: 0.5em;
}
</style>
