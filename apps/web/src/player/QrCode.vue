<script setup lang="ts">
import { renderSVG } from 'uqr';
import { computed } from 'vue';
import { toSvgAddress } from '../settings/appearance.ts';

const { text } = defineProps<{ text: string; label: string }>();

// Dark on white with a quiet border, whatever the theme, since cameras expect that.
const picture = computed(() => toSvgAddress(renderSVG(text, { ecc: 'M', border: 4 })));
</script>

<template>
  <img :src="picture" :alt="label" />
</template>

<style scoped>
img {
  justify-self: center;
  width: min(12rem, 100%, 30dvh + 20px);
  aspect-ratio: 1;
  border-radius: 12px;
}
</style>
