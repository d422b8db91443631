<script setup lang="ts">
defineProps<{ met: boolean }>();
</script>

<template>
  <svg class="mark" :class="{ met }" viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="12" r="11.2" />
    <path :d="met ? 'm7 12.5 3.4 3.4L17 8.8' : 'm10 7.5 4.5 4.5-4.5 4.5'" />
  </svg>
</template>

<style scoped>
.mark {
  flex: none;
  width: 30px;
  height: 30px;
  fill: none;
  stroke: var(--soft);
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.met circle {
  fill: var(--accent);
  stroke: var(--accent);
}

.met path {
  stroke: var(--on-accent);
  stroke-width: 2;
}
</style>
