<script setup lang="ts">
import { say } from '@longrun/words/solve-my-game';
import { say as sayOfTable } from '@longrun/words/table';
import { dismissWarning, warning } from '../shell/warnings.ts';
import TableBar from '../table/TableBar.vue';
import type { Caption } from './captions.ts';

defineProps<{ caption: Caption; working?: boolean }>();
</script>

<template>
  <div class="caption">
    <TableBar v-if="warning" :text="warning">
      <button class="button" @click="dismissWarning">{{ sayOfTable('dismiss') }}</button>
    </TableBar>
    <p v-else role="status" aria-atomic="true">
      <b :class="{ fault: caption.isFault }">{{ working ? say('working') : caption.text }}</b>
      {{ ' ' }}
      <progress v-if="working" aria-hidden="true" />
      <small v-else class="soft">{{ caption.note }}</small>
    </p>
  </div>
</template>

<style scoped>
.caption {
  display: grid;
  place-content: safe center;
  overflow-y: auto;
  font-size: clamp(1rem, 2.4vmin + 0.45rem, 1.3rem);
  line-height: 1.15;
  text-align: center;
  text-wrap: balance;
}

small,
progress {
  display: block;
  margin: 1px auto 0;
  font-size: 0.875em;
  accent-color: var(--accent);
}
</style>
