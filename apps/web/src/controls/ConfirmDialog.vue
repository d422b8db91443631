<script setup lang="ts">
import { say } from '@longrun/words/controls';
import ModalSheet from './ModalSheet.vue';

const { no = '' } = defineProps<{
  title: string;
  text: string;
  yes: string;
  no?: string;
}>();
defineEmits<{ answer: [agreed: boolean] }>();
</script>

<template>
  <ModalSheet
    :title
    role="alertdialog"
    aria-describedby="question-text"
    @close="$emit('answer', false)"
  >
    <p id="question-text">{{ text }}</p>
    <template #actions>
      <button class="button" @click="$emit('answer', true)">{{ yes }}</button>
      <button class="button primary" autofocus @click="$emit('answer', false)">
        {{ no || say('cancel') }}
      </button>
    </template>
  </ModalSheet>
</template>
