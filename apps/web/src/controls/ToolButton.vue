<script setup lang="ts">
import LineIcon, { type IconName } from './LineIcon.vue';

// An unavailable tool keeps its focus and can still be pressed, to hear why it is unavailable.
const { note = '' } = defineProps<{
  icon: IconName;
  label: string;
  note?: string;
  unavailable?: boolean;
}>();
</script>

<template>
  <button class="button tool" :aria-disabled="unavailable">
    <LineIcon :name="icon" />
    {{ label }}
    <small v-if="note">{{ note }}</small>
  </button>
</template>

<style scoped>
/* Tools are all one size, so that a changing note moves none of them. Only a long label takes more. */
.tool {
  flex: 1 1 3.25rem;
  flex-direction: column;
  gap: 0;
  height: var(--tool, 3.5rem);
  padding: 0 1px;
  border-radius: 14px;
  font-size: clamp(0.875rem, 2vmin, 1rem);
  line-height: 1.05;
  white-space: nowrap;
}

/* Han characters and kana fill their lines. */
.tool:is(:lang(ja), :lang(zh)) {
  font-size: clamp(0.8125rem, 2vmin, 1rem);
  line-height: 1.15;
}

.icon {
  width: 1.35em;
  height: 1.35em;
}

small {
  color: var(--soft);
  font-size: 0.86em;
  font-weight: 500;
}

.offered {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 1.5px var(--accent);
  color: var(--accent);
}
</style>
