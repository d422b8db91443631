<script setup lang="ts">
import { say } from '@longrun/words/review';

defineProps<{ at: number; length: number; caption: string }>();
defineEmits<{ go: [moves: number] }>();
</script>

<template>
  <div class="graph">
    <p class="soft">{{ caption }}</p>
    <div class="plot" aria-hidden="true">
      <slot />
      <span class="here" :style="{ left: `${(at / Math.max(1, length)) * 100}%` }" />
    </div>
    <input
      type="range"
      min="0"
      :max="length"
      :value="at"
      :aria-label="say('slider')"
      :aria-valuetext="say('slider-value', { move: at, moves: length, caption })"
      @input="$emit('go', ($event.target as HTMLInputElement).valueAsNumber)"
    />
  </div>
</template>

<style scoped>
.graph {
  display: grid;
  font-size: 0.875rem;
  text-align: center;
}

/* Inset by half the slider's knob, so that the knob stands under the move it shows. */
.plot {
  position: relative;
  height: clamp(24px, 16vh - 34px - var(--beneath, 0px), 150px);
  margin-inline: 11px;
}

.here {
  position: absolute;
  inset-block: 0 -12px;
  border-left: 1.5px solid var(--ink);
  translate: -50%;
}

input {
  width: 100%;
  height: 26px;
  background: linear-gradient(var(--line) 0 0) center / calc(100% - 22px) 3px no-repeat;
  cursor: pointer;
  appearance: none;
}

input::-webkit-slider-thumb {
  width: 22px;
  height: 22px;
  border-radius: 50%;
  background: var(--ink);
  appearance: none;
}

input::-moz-range-thumb {
  width: 22px;
  height: 22px;
  border: 0;
  border-radius: 50%;
  background: var(--ink);
}
</style>
