<script setup lang="ts">
import { isUnderWay } from '@longrun/match';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/links';
import { casual } from '../casual/casual-game.ts';
import { dealAgain } from '../casual/dealing.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { LinkError } from './link.ts';

defineProps<{ cause: Error }>();
const emit = defineEmits<{ close: [] }>();

async function dealAnew(): Promise<void> {
  if (await dealAgain()) emit('close');
}
</script>

<template>
  <ModalSheet :title="say('title')" @close="emit('close')">
    <p>{{ cause instanceof LinkError ? say(cause.reason) : explainFailure(cause) }}</p>
    <p class="soft">{{ say('advice') }}</p>
    <template #actions>
      <template v-if="isUnderWay(casual)">
        <button class="button" @click="dealAnew">{{ sayOfCasual('new-deal') }}</button>
        <button class="button primary" autofocus @click="emit('close')">{{ say('back') }}</button>
      </template>
      <button v-else class="button primary" autofocus @click="dealAnew">
        {{ sayOfCasual('new-deal') }}
      </button>
    </template>
  </ModalSheet>
</template>
