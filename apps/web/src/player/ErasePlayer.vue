<script setup lang="ts">
import { say } from '@longrun/words/player';
import { confirm } from '../controls/confirm.ts';
import { readAnswer, api } from '../server/api.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { useRequest } from '../server/use-request.ts';
import { show } from '../shell/navigation.ts';
import { erasePlayer } from './player.ts';
import { changeSyncState } from './sync-state.ts';

const request = useRequest();

async function erase(): Promise<void> {
  // What is erased depends on the backup, which another device may have turned on.
  const profile = await request.run(() => readAnswer(api.players.me.$get()));
  if (!profile) return;
  changeSyncState({ backup: profile.backup });
  const agreed = await confirm({
    title: say('erase-title'),
    text: say(profile.backup ? 'erase-text-all' : 'erase-text-dailies'),
    yes: say('erase-yes'),
    no: say('erase-no'),
  });
  if (agreed) await request.run(() => erasePlayer().then(() => show({ name: 'casual' })));
}
</script>

<template>
  <button class="button quiet erase" aria-haspopup="dialog" @click="erase">
    {{ say('erase') }}
  </button>
  <RequestStatus :request />
</template>

<style scoped>
.erase {
  color: var(--alarm);
  text-decoration: underline;
}
</style>
