<script setup lang="ts">
import { say as sayOfMenu } from '@longrun/words/menu';
import { say } from '@longrun/words/player';
import { say as sayOfServer } from '@longrun/words/server';
import { ref, watch } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';
import RequestStatus from '../server/RequestStatus.vue';
import { useReading } from '../server/use-reading.ts';
import { linkCode } from '../shell/navigation.ts';
import { fetchAccount } from './account.ts';
import BackupSection from './BackupSection.vue';
import DeviceList from './DeviceList.vue';
import DiscordSection from './DiscordSection.vue';
import EnterCode from './EnterCode.vue';
import ErasePlayer from './ErasePlayer.vue';
import { token } from './identity.ts';
import PlayerName from './PlayerName.vue';
import ShowCode from './ShowCode.vue';

/** The code of the link that opened the page. It does nothing until the player agrees. */
const offeredCode = ref(linkCode.value ?? '');
const step = ref<'show' | 'enter' | null>(linkCode.value === null ? null : 'enter');
linkCode.value = null;

const { answer: account, request, unreachable, reload } = useReading(() => '', fetchAccount);
watch(token, reload);

function endStep(): void {
  [step.value, offeredCode.value] = [null, ''];
  void reload();
}
</script>

<template>
  <ModalSheet :title="sayOfMenu('devices')">
    <ShowCode v-if="step === 'show'" @done="endStep" />
    <EnterCode v-else-if="step === 'enter'" :offered="offeredCode" @done="endStep" />
    <template v-else>
      <p>{{ say('player-intro') }}</p>
      <div class="buttons steps">
        <button class="button primary" @click="step = 'show'">{{ say('code-show') }}</button>
        <button class="button" @click="step = 'enter'">{{ say('join-enter') }}</button>
      </div>
      <RequestStatus v-if="!account" :request />
      <button v-if="unreachable && !account" class="button" @click="reload">
        {{ sayOfServer('server-try-again') }}
      </button>
      <template v-else>
        <DeviceList v-if="account" :devices="account.devices" @changed="reload" />
        <BackupSection :account @changed="reload" />
        <DiscordSection :discord="account?.discord ?? null" @changed="reload" />
        <section v-if="account">
          <PlayerName :name="account.name" @renamed="reload" />
          <ErasePlayer />
        </section>
      </template>
    </template>
  </ModalSheet>
</template>

<style scoped>
.steps > .button {
  flex: 1 1 40%;
}

section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
</style>
