<script setup lang="ts">
import { say } from '@longrun/words/player';
import { ref, watch } from 'vue';
import { readAnswer, api } from '../server/api.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { useRequest } from '../server/use-request.ts';

const { name } = defineProps<{ name: string }>();
const emit = defineEmits<{ renamed: [] }>();

const typed = ref(name);
const saved = ref('');
const request = useRequest();

watch(
  () => name,
  () => (typed.value = name),
);

async function rename(): Promise<void> {
  saved.value = '';
  const json = { name: typed.value };
  const profile = await request.run(() => readAnswer(api.players.me.$patch({ json })));
  if (!profile) return;
  saved.value = say('name-saved', { name: profile.name });
  emit('renamed');
}
</script>

<template>
  <form class="buttons" @submit.prevent="rename">
    <label class="field">
      {{ say('name-field') }}
      <input v-model="typed" autocomplete="nickname" maxlength="512" required />
    </label>
    <button class="button">{{ say('name-rename') }}</button>
  </form>
  <RequestStatus :request />
  <p v-if="saved" class="soft" role="status">{{ saved }}</p>
</template>

<style scoped>
form {
  align-items: end;
}

.field {
  flex: 1 1 9rem;
}
</style>
