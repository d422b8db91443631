<script setup lang="ts">
import { casual, dealAgain, isUnderWay } from '../casual/casual-game.ts';
import ModalSheet from '../controls/ModalSheet.vue';

defineProps<{ cause: Error }>();
const emit = defineEmits<{ close: [] }>();

function dealAnew(): void {
  dealAgain();
  emit('close');
}
</script>

<template>
  <ModalSheet title="This link does not work" @close="emit('close')">
    <p>{{ cause.message }}</p>
    <p class="soft">It may have been cut short or changed when it was copied.</p>
    <template #actions>
      <button v-if="isUnderWay(casual)" class="button" autofocus @click="emit('close')">
        Back to my game
      </button>
      <button class="button primary" autofocus @click="dealAnew">New deal</button>
    </template>
  </ModalSheet>
</template>
