<script setup lang="ts">
import { say } from '@longrun/words/controls';
import { computed, ref } from 'vue';

const { path, text = '' } = defineProps<{ label: string; path: string; text?: string }>();

const outcome = ref<'copied' | 'shown' | null>(null);
const whole = computed(() => `${text}\n${location.origin}${path}`.trim());

async function share(): Promise<void> {
  try {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      await navigator.share({ text: whole.value });
    } else {
      await navigator.clipboard.writeText(whole.value);
      outcome.value = 'copied';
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
