<script setup lang="ts">
import { say } from '@longrun/words/controls';
import copy from 'copy-to-clipboard';
import { computed, ref } from 'vue';
import { readSiteAddress } from '../links/site-address.ts';

const { path, text = '' } = defineProps<{ label: string; path: string; text?: string }>();

const outcome = ref<'copied' | 'shown' | null>(null);
const whole = computed(() => `${text}\n${readSiteAddress().origin}${path}`.trim());

async function share(): Promise<void> {
  try {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      await navigator.share({ text: whole.value });
    } else {
      outcome.value = (await copy(whole.value)) ? 'copied' : 'shown';
    }
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!cancelled) outcome.value = 'shown';
  }
}
</script>

<template>
  <button class="button" aria-live="polite" @click="share">
    {{ outcome === 'copied' ? say('copied') : label }}
  </button>
  <label v-if="outcome === 'shown'" class="field by-hand">
    {{ say('copy-by-hand') }}
    <textarea readonly :value="whole" />
  </label>
</template>

<style scoped>
.by-hand {
  flex-basis: 100%;
  grid-column: 1 / -1;
  order: 1;
}
</style>
