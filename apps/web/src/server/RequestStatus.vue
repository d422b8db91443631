<script setup lang="ts">
import { say } from '@longrun/words/server';
import { serverBusy } from './api.ts';
import type { TrackedRequest } from './use-request.ts';

const { working = say('server-loading'), advice = '' } = defineProps<{
  request: TrackedRequest;
  working?: string;
  /** Follows the cause of a failure. */
  advice?: string;
}>();
</script>

<template>
  <p v-if="request.failure.value" class="fault" role="alert">
    {{ request.failure.value.message }} {{ advice }}
  </p>
  <p v-else-if="request.pending.value" class="soft" role="status">
    {{ serverBusy ? say('server-retrying') : working }}
  </p>
</template>
