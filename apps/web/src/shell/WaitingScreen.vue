<script setup lang="ts">
defineProps<{ text: string }>();
</script>

<template>
  <main>
    <h1 class="soft" aria-busy="true">{{ text }}</h1>
  </main>
</template>

<style scoped>
main {
  display: grid;
  place-content: center;
  min-height: 100dvh;
}

h1 {
  font-size: 1.1rem;
  font-weight: 500;
}
</style>
