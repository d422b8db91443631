<script setup lang="ts">
import { joinSentences } from '@longrun/words';
import { say } from '@longrun/words/server';
import { serverBusy } from './api.ts';
import type { TrackedRequest } from './use-request.ts';

const { working = '', advice = '' } = defineProps<{
  request: TrackedRequest;
  working?: string;
  /** Follows the cause of a failure. */
  advice?: string;
}>();
</script>

<template>
  <p v-if="request.failure.value" class="fault" role="alert">
    {{ joinSentences([request.failure.value.message, advice]) }}
  </p>
  <p v-else-if="request.pending.value" class="soft" role="status">
    {{ serverBusy ? say('server-retrying') : working || say('server-loading') }}
  </p>
</template>
