<script setup lang="ts">
import { say } from '@longrun/words/player';
import { ref, watchEffect } from 'vue';
import { confirm } from '../controls/confirm.ts';
import SwitchRow from '../controls/SwitchRow.vue';
import { readAnswer, api } from '../server/api.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { useRequest } from '../server/use-request.ts';
import type { Account } from './account.ts';

const { discord } = defineProps<{ discord: Account['discord'] }>();
const emit = defineEmits<{ changed: [] }>();

const request = useRequest();
const nameShown = ref(false);
watchEffect(() => (nameShown.value = discord?.showName ?? false));

async function showName(showName: boolean): Promise<void> {
  nameShown.value = showName;
  await request.run(() => readAnswer(api.players.me.discord.$patch({ json: { showName } })));
  if (request.failure.value) nameShown.value = !showName;
  else emit('changed');
}

async function unlink(): Promise<void> {
  const agreed = await confirm({
    title: say('discord-unlink-title'),
    text: say('discord-unlink-text'),
    yes: say('discord-unlink-yes'),
  });
  if (!agreed) return;
  await request.run(() => readAnswer(api.players.me.discord.$delete()));
  emit('changed');
}
</script>

<template>
  <section>
    <h3>{{ say('discord-title') }}</h3>
    <template v-if="discord">
      <p>{{ say('discord-linked', { name: discord.name }) }}</p>
      <SwitchRow
        :model-value="nameShown"
        :label="say('discord-show-name')"
        :note="say('discord-show-name-note')"
        @update:model-value="showName"
      />
      <button class="button" aria-haspopup="dialog" @click="unlink">
        {{ say('discord-unlink') }}
      </button>
    </template>
    <p v-else>{{ say('discord-how') }}</p>
    <RequestStatus :request />
  </section>
</template>
