<script setup lang="ts">
import type { Card } from '@longrun/engine';
import { onMounted, onUnmounted, useTemplateRef } from 'vue';
import { drawFace, toSvgAddress } from '../settings/appearance.ts';

// Distances are in screen heights and times in seconds, so it looks the same on any screen.
const GRAVITY = 1.7;
const BOUNCE = 0.74;
const LAUNCH_GAP = 0.13;
const STEP = 1 / 50;
/** Between the proportions of a plain card and a tall one. The cards take the waste's shape. */
const TALL_FROM = 1.55;

const { cards } = defineProps<{ cards: readonly (Card | 'joker')[] }>();
const emit = defineEmits<{ done: [] }>();

const canvas = useTemplateRef('canvas');
let frame = 0;

/** Drawn once to a bitmap, since painting vector art many times a frame is slow. */
function drawBitmap(card: Card | 'joker', width: number, height: number): HTMLCanvasElement {
  const bitmap = document.createElement('canvas');
  bitmap.width = width;
  bitmap.height = height;
  const face = drawFace(card, { tall: height / width > TALL_FROM });
  const image = new Image();
  image.onload = () => bitmap.getContext('2d')?.drawImage(image, 0, 0, bitmap.width, bitmap.height);
  image.src = toSvgAddress(
    face.replace('<svg', `<svg width="${bitmap.width}" height="${bitmap.height}"`),
  );
  return bitmap;
}

function cascade(surface: HTMLCanvasElement, pen: CanvasRenderingContext2D, waste: DOMRect): void {
  const density = Math.min(devicePixelRatio, 2);
  const width = (surface.width = innerWidth * density);
  const height = (surface.height = innerHeight * density);
  const floor = height - waste.height * density;
  const waiting = [...cards];
  let flying: { bitmap: HTMLCanvasElement; x: number; y: number; dx: number; dy: number }[] = [];
  let clock = 0;
  let last = performance.now();

  function step(): void {
    clock += STEP;
    const card = clock > (cards.length - waiting.length) * LAUNCH_GAP && waiting.pop();
    if (card) {
      const dx = (waiting.length % 2 ? 1 : -1) * (0.1 + Math.random() * 0.2) * width;
      const dy = -(1.15 + Math.random() * 0.5) * height;
      flying.push({
        bitmap: drawBitmap(card, waste.width * density, waste.height * density),
        x: waste.x * density,
        y: waste.y * density,
        dx,
        dy,
      });
    }
    for (const each of flying) {
      each.dy += GRAVITY * height * STEP;
      each.x += each.dx * STEP;
      each.y = Math.min(floor, each.y + each.dy * STEP);
      if (each.y === floor) each.dy *= -BOUNCE;
      pen.drawImage(each.bitmap, each.x, each.y);
    }
    flying = flying.filter(({ x, bitmap }) => x > -bitmap.width && x < width);
  }

  function paint(now: number): void {
    // After a pause in a hidden tab it goes on from where it was.
    for (last = Math.max(last, now - 100); last < now; last += STEP * 1000) step();
    if (waiting.length + flying.length > 0) frame = requestAnimationFrame(paint);
    else
      surface.animate({ opacity: 0 }, { duration: 900, fill: 'forwards' }).onfinish = () =>
        emit('done');
  }
  frame = requestAnimationFrame(paint);
}

onMounted(() => {
  const pen = canvas.value?.getContext('2d');
  const waste = canvas.value?.parentElement?.querySelector('.waste');
  if (canvas.value && pen && waste) cascade(canvas.value, pen, waste.getBoundingClientRect());
});
onUnmounted(() => cancelAnimationFrame(frame));
</script>

<template>
  <canvas ref="canvas" class="cascade" aria-hidden="true" />
</template>

<style scoped>
.cascade {
  position: fixed;
  inset: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
}
</style>
