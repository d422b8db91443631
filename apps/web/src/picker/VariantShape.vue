<script setup lang="ts">
import { tableGeometry } from '@longrun/art';
import type { Variant } from '@longrun/engine';
import { computed } from 'vue';

const BOX = { width: 132, height: 64 };

const { variant } = defineProps<{ variant: Variant }>();
const geometry = computed(() => tableGeometry(variant, BOX));
const frame = computed(
  () => `${geometry.value.width / 2 - 72} ${geometry.value.height / 2 - 42} 144 84`,
);
</script>

<template>
  <svg class="shape" :viewBox="frame" aria-hidden="true">
    <rect
      v-for="({ x, y }, slot) in geometry.places"
      :key="slot"
      :class="{ down: variant.faceDown && variant.slots[slot]?.coveredBy.length }"
      :x
      :y
      :width="geometry.cardWidth"
      :height="geometry.cardHeight"
      rx="1.6"
    />
  </svg>
</template>

<style scoped>
.shape {
  display: block;
  /* WebKit would make it as wide as the whole grid that it is in. */
  max-width: 100%;
  border-radius: 10px;
  background: #14513f;
}

rect {
  fill: #fbf8f0;
  stroke: #14513f;
  stroke-width: 0.7;
}

.down {
  fill: #d9ae52;
}
</style>
