<script setup lang="ts">
// A day, week or month between two arrows.
import LineIcon from './LineIcon.vue';

/** `earlier` and `later` name the arrows. At the `latest`, the second does nothing. */
defineProps<{ earlier: string; later: string; latest: boolean }>();
const emit = defineEmits<{ step: [by: -1 | 1] }>();
</script>

<template>
  <div class="stepper">
    <button class="button" data-repeats :aria-label="earlier" @click="emit('step', -1)">
      <LineIcon name="back" />
    </button>
    <slot />
    <button
      class="button"
      data-repeats
      :aria-label="later"
      :aria-disabled="latest"
      @click="latest || emit('step', 1)"
    >
      <LineIcon name="forward" />
    </button>
  </div>
</template>

<style scoped>
.stepper {
  display: grid;
  grid-template-columns: 44px minmax(0, 1fr) 44px;
  align-items: center;
  gap: 6px;
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}

.button {
  padding: 0;
}
</style>
