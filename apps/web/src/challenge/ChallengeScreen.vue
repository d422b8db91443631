<script setup lang="ts">
import { GameError, MAX_DEAL, parseDeal } from '@longrun/engine';
import type { Challenge } from '@longrun/solver';
import { say } from '@longrun/words/calendar';
import { onUnmounted, shallowRef } from 'vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { badLink, screen } from '../shell/navigation.ts';
import WaitingScreen from '../shell/WaitingScreen.vue';
import { warn } from '../shell/warnings.ts';
import ChallengeTable from './ChallengeTable.vue';
import { makeChallenge } from './making.ts';

const { id } = defineProps<{ id: string }>();

const challenge = shallowRef<Challenge | null>(null);
let shown = true;
onUnmounted(() => (shown = false));

async function open(): Promise<void> {
  try {
    challenge.value = await makeChallenge(parseDeal(id));
  } catch (error) {
    const detail = { reason: 'bad-challenge', limit: MAX_DEAL } as const;
    if (error instanceof GameError) badLink.value = new GameError('bad-options', id, detail);
    else warn(explainFailure(error));
    if (shown) screen.value = { name: 'casual' };
  }
}

void open();
</script>

<template>
  <ChallengeTable v-if="challenge" :challenge />
  <WaitingScreen v-else :text="say('making')" />
</template>
