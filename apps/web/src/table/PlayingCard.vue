<script setup lang="ts">
import type { Card } from '@longrun/engine';
import { drawFace } from '../settings/appearance.ts';

/** With no card it shows its back, and the page holds nothing more about it. */
defineProps<{ card: Card | 'joker' | null; compact?: boolean; tall?: boolean; fanned?: boolean }>();
</script>

<template>
  <!-- eslint-disable vue/no-v-html -- our own art, chosen by a typed card -->
  <span
    class="card"
    :class="{ down: !card, compact, tall, fanned }"
    aria-hidden="true"
    v-html="card ? drawFace(card, { compact, tall, fanned }) : ''"
  />
</template>

<style>
.card {
  position: relative;
  display: block;
  width: 100%;
  aspect-ratio: 5 / 7;
  border-radius: 8% / 5.7%;
  box-shadow:
    0 0 2px #0007,
    0 2px 6px #0003;
  pointer-events: none;
  forced-color-adjust: none;
}

.card.tall {
  aspect-ratio: 10 / 17;
  border-radius: 8% / 4.7%;
}

.card > svg {
  display: block;
  width: 100%;
  height: 100%;
}

/* The back lies over every card unseen, so that a flip can show it for the first half turn. */
.card::after {
  content: '';
  position: absolute;
  inset: 0;
  background-size: 100% 100%;
  opacity: 0;
}

.card.down::after {
  opacity: 1;
}
</style>
