<script setup lang="ts">
import { say } from '@longrun/words/player';
import { ref } from 'vue';
import { confirm } from '../controls/confirm.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import { readAnswer, api } from '../server/api.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { useRequest } from '../server/use-request.ts';
import type { Account } from './account.ts';
import { actAsPlayer } from './player.ts';
import SpelledCode from './SpelledCode.vue';
import { outOfStep, startBackup, syncHistory } from './sync.ts';

const { account } = defineProps<{ account: Account | null }>();
const emit = defineEmits<{ changed: [] }>();

const { host } = location;
const key = ref('');
const request = useRequest();

async function backUp(): Promise<void> {
  await request.run(() => actAsPlayer(startBackup));
  emit('changed');
}

function askToReplace(): Promise<boolean> {
  return confirm({
    title: say('key-replace-title'),
    text: say('key-replace-text'),
    yes: say('key-replace-yes'),
  });
}

async function makeKey(): Promise<void> {
  // A second request would void the key that the first one shows.
  if (request.pending.value || (account?.recoveryKey && !(await askToReplace()))) return;
  const made = await request.run(() =>
    actAsPlayer(() => readAnswer(api.players.me['recovery-key'].$post())),
  );
  if (!made) return;
  key.value = made.key;
  emit('changed');
  await syncHistory();
}
</script>

<template>
  <section>
    <h3>{{ say('backup-title') }}</h3>
    <p v-if="account?.backup" role="status">{{ say(outOfStep ? 'backup-behind' : 'backup-on') }}</p>
    <template v-else>
      <p>{{ say('backup-off') }}</p>
      <button class="button" @click="backUp">{{ say('backup-start') }}</button>
    </template>
    <p>{{ say(account?.recoveryKey ? 'key-made' : 'key-none') }}</p>
    <button class="button" aria-haspopup="dialog" @click="makeKey">
      {{ say(account?.recoveryKey ? 'key-replace' : 'key-make') }}
    </button>
    <RequestStatus :request />
    <ModalSheet v-if="key" :title="say('key-title')" @close="key = ''">
      <p>{{ say('key-write') }}</p>
      <SpelledCode :code="key" />
      <p class="soft">{{ say('key-use', { site: host }) }}</p>
      <template #actions>
        <button class="button primary" @click="key = ''">{{ say('key-written') }}</button>
      </template>
    </ModalSheet>
  </section>
</template>
