<script setup lang="ts">
import { formatScoreChange } from '@longrun/words';
import { computed, defineAsyncComponent, ref, useTemplateRef, watch, type Component } from 'vue';
import { still } from '../settings/appearance.ts';
import { settings } from '../settings/settings.ts';
import { findSlot } from '../table/motion.ts';
import type { TableState } from '../table/table-state.ts';
import { placeAt, showMilestone, showPoints, showSummit, toSpot, type Spot } from './effects.ts';
import { findMoveEffect, type MoveEffect } from './move-effect.ts';
import { playSounds, wakeSpeaker } from './sounds.ts';
import { vibrate } from './vibration.ts';

// A win is no worse without it, so a failure to load it goes unmentioned.
const WinCascade = defineAsyncComponent<Component>(() =>
  import('./WinCascade.vue').catch(() => () => null),
);

/** The glow behind the waste begins after the first of these runs, and is full at the second. */
const GLOW_RUNS = [1, 15] as const;

const { state } = defineProps<{ state: TableState }>();

const behind = useTemplateRef('behind');
const above = useTemplateRef('above');
const glow = useTemplateRef('glow');
const shown = computed(() => !settings.calm && !still.value);
const cascading = ref(false);

/** Beside the waste, on the side away from the stock; on a phone on its side, under the cards. */
function findMedalRoom(table: Element, waste: DOMRect): Spot {
  const words = table.querySelector('.words')?.getBoundingClientRect();
  if (words && words.top > waste.top) {
    const size = words.height * 1.3;
    return { x: words.left + size / 2, y: words.bottom - size / 2.2, size };
  }
  const free = settings.leftHanded ? innerWidth - waste.right : waste.left;
  const size = Math.min(waste.height * 1.1, free - 12);
  const offset = Math.min(free / 2, size * 0.7);
  const x = settings.leftHanded ? waste.right + offset : waste.left - offset;
  return { x, y: toSpot(waste).y, size };
}

function growGlow(light: HTMLElement, waste: DOMRect, run: number): void {
  const [from, to] = GLOW_RUNS;
  const share = Math.max(0, Math.min(1, (run - from) / (to - from))) ** 0.6;
  placeAt(light, { ...toSpot(waste), size: waste.height * 2.6 });
  light.style.opacity = String(share);
  light.style.transform = `scale(${0.6 + 0.4 * share})`;
}

function showEffects(effect: MoveEffect | null, { view }: TableState, points: number): void {
  const table = behind.value?.parentElement;
  const waste = table?.querySelector('.waste')?.getBoundingClientRect();
  if (!table || !waste || !behind.value || !above.value || !glow.value) return;
  const played = effect?.move.type === 'played' ? effect.move : null;
  const slot = played && findSlot(table, played.slot)?.getBoundingClientRect();
  const room = effect?.milestone ? findMedalRoom(table, waste) : null;
  growGlow(glow.value, waste, view.status === 'playing' ? view.run : 0);
  if (!effect) return;
  if (points !== 0) showPoints(above.value, slot ?? waste, formatScoreChange(view, points));
  if (slot && effect.summit) showSummit(behind.value, toSpot(slot));
  if (played && room) showMilestone(behind.value, room, played.run, effect.milestone);
  if (settings.vibration) vibrate(effect);
}

function follow(after: TableState, before: TableState): void {
  if (settings.sounds) playSounds(after);
  if (shown.value)
    showEffects(findMoveEffect(after), after, after.score.total - before.score.total);
}

watch(
  () => state,
  (after, before) => {
    cascading.value = after.events.at(-1)?.type === 'won';
    // After the frame that answers the tap, which has enough to do.
    if (!document.hidden) requestAnimationFrame(() => setTimeout(follow, 0, after, before));
  },
);
watch(
  () => settings.sounds,
  (on, _, onCleanup) => {
    if (!on) return;
    // Opening the speaker takes a while, which the first tap should not have to spend.
    wakeSpeaker();
    const listening = new AbortController();
    for (const type of ['click', 'keydown'])
      addEventListener(type, wakeSpeaker, { signal: listening.signal });
    onCleanup(() => listening.abort());
  },
  { immediate: true },
);
</script>

<template>
  <template v-if="shown">
    <div ref="behind" class="show behind" aria-hidden="true"><i ref="glow" class="glow" /></div>
    <div ref="above" class="show" aria-hidden="true" />
    <WinCascade v-if="cascading" :cards="state.view.wastePile" @done="cascading = false" />
  </template>
</template>

<style src="./show.css"></style>
