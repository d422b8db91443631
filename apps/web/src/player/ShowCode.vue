<script setup lang="ts">
import { formatTime } from '@longrun/words';
import { say } from '@longrun/words/player';
import { onUnmounted, ref, shallowRef } from 'vue';
import { deviceLink } from '../links/link.ts';
import { readSiteAddress } from '../links/site-address.ts';
import { readAnswer, api } from '../server/api.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { useRequest } from '../server/use-request.ts';
import { loadLater } from '../shell/later.ts';
import { fetchAccount, hasGrown, type Account } from './account.ts';
import { actAsPlayer } from './player.ts';
import SpelledCode from './SpelledCode.vue';
import { syncAfterLinking } from './sync.ts';

const QrCode = loadLater(() => import('./QrCode.vue'));

const LOOK_EVERY_MS = 3000;
/** Counted here, since the server's `expiresAt` means little to a device whose clock is wrong. */
const CODE_LIFE_MS = 10 * 60_000;

interface ShownCode {
  readonly code: string;
  readonly expiresAt: number;
  readonly before: Account | null;
}

defineEmits<{ done: [] }>();

const { host, origin } = readSiteAddress();
const shown = shallowRef<ShownCode | null>(null);
const outcome = ref<'code-used' | 'code-expired' | null>(null);
const request = useRequest();

async function fetchCode(): Promise<ShownCode> {
  const [before, { code }] = await Promise.all([
    fetchAccount(),
    readAnswer(api.players.me.links.$post()),
  ]);
  return { code, expiresAt: Date.now() + CODE_LIFE_MS, before };
}

async function showCode(): Promise<void> {
  outcome.value = null;
  shown.value = (await request.run(() => actAsPlayer(fetchCode))) ?? null;
}

async function lookForUse(): Promise<void> {
  const asked = shown.value;
  if (!asked) return;
  const { before, expiresAt } = asked;
  const after = await fetchAccount().catch(() => null);
  // A slow answer about an old code must not end the new one.
  if (shown.value !== asked) return;
  const used = before && after && hasGrown(before, after);
  if (!used && Date.now() < expiresAt) return;
  [shown.value, outcome.value] = [null, used ? 'code-used' : 'code-expired'];
  if (used) await syncAfterLinking();
}

const timer = setInterval(lookForUse, LOOK_EVERY_MS);
onUnmounted(() => clearInterval(timer));
showCode();
</script>

<template>
  <template v-if="shown">
    <QrCode :text="origin + deviceLink(shown.code)" :label="say('code-picture')" />
    <SpelledCode :code="shown.code" />
    <p>{{ say('code-steps', { site: host }) }}</p>
    <p>{{ say('code-discord') }}</p>
    <p class="soft">{{ say('code-valid', { time: formatTime(shown.expiresAt) }) }}</p>
  </template>
  <p v-else-if="outcome" role="status">{{ say(outcome) }}</p>
  <RequestStatus :request />
  <button
    v-if="outcome === 'code-expired' || request.failure.value"
    class="button primary"
    @click="showCode"
  >
    {{ say('code-renew') }}
  </button>
  <button class="button" :class="{ primary: outcome === 'code-used' }" @click="$emit('done')">
    {{ say(outcome === 'code-used' ? 'player-done' : 'player-back') }}
  </button>
</template>
