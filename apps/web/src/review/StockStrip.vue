<script setup lang="ts">
import { cardLabel, suitOf, type Card } from '@longrun/engine';
import { say } from '@longrun/words/fair-review';

defineProps<{ stock: readonly Card[] }>();
</script>

<template>
  <p class="stock-strip" tabindex="0" role="group" :aria-label="say('stock-described')">
    <span class="soft">{{ say('stock-shown', { count: stock.length }) }}</span>
    <b v-for="card in stock" :key="card" :class="{ red: 'DH'.includes(suitOf(card)) }">{{
      cardLabel(card)
    }}</b>
  </p>
</template>

<style scoped>
.stock-strip {
  display: flex;
  justify-content: safe center;
  gap: 3px;
  overflow-x: auto;
  font-size: 0.875rem;
  white-space: nowrap;
  scrollbar-width: none;
}

b {
  padding-inline: 3px;
  border-radius: 4px;
  background: #fff;
  color: #1d2a24;
}

.red {
  color: #b3261e;
}
</style>
