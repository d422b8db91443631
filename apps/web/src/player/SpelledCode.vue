<script setup lang="ts">
defineProps<{ code: string }>();
</script>

<template>
  <!-- A line breaks only between groups, so that none is copied by halves. -->
  <p class="code" translate="no">
    <span v-for="(group, index) in code.match(/[^-]+-?/g)" :key="index">{{ group }}</span>
  </p>
</template>

<style scoped>
.code {
  padding: 10px;
  border-radius: 14px;
  background: var(--well);
  font-family: ui-monospace, Menlo, Consolas, monospace;
  font-size: min(1.9rem, 8.5vw);
  font-weight: 700;
  letter-spacing: 0.06em;
  text-align: center;
  user-select: all;
}

span {
  display: inline-block;
}
</style>
