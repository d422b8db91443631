<script setup lang="ts">
import { ref } from 'vue';
import { messageOf } from '../format.ts';
import { erasePlayer, renamePlayer } from './player.ts';

const { name } = defineProps<{ name: string }>();
const emit = defineEmits<{ changed: [] }>();

const typed = ref(name);
const fault = ref('');
const erasing = ref(false);

async function change(request: Promise<void>): Promise<void> {
  try {
    await request;
    fault.value = '';
    emit('changed');
  } catch (error) {
    fault.value = messageOf(error);
  }
}
</script>

<template>
  <form class="buttons" @submit.prevent="change(renamePlayer(typed))">
    <label class="field">
      Your name on leaderboards
      <input v-model="typed" autocomplete="nickname" required />
    </label>
    <button class="button">Rename</button>
  </form>
  <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
  <p v-if="erasing" role="alert">
    This erases your name, streak and dailies from the server for good.
  </p>
  <div class="buttons">
    <button class="button" @click="erasing = !erasing">
      {{ erasing ? 'Keep them' : 'Erase me from the server' }}
    </button>
    <button v-if="erasing" class="button" @click="change(erasePlayer())">Erase for good</button>
  </div>
</template>

<style scoped>
form {
  align-items: end;
}

.field {
  flex: 1 1 9rem;
}
</style>
