<script setup lang="ts">
import { GameError, isOver, variantOf, view as viewOf, type Move } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { computed, ref, shallowRef, watch } from 'vue';
import { formatDeal } from '../format.ts';
import { afterFirstDeal, later } from '../shell/later.ts';
import { settings } from '../settings/settings.ts';
import PlayTable from '../table/PlayTable.vue';
import type { Refusal, TableState } from '../table/table-state.ts';
import TableBar from '../table/TableBar.vue';
import { useEndScreen } from '../table/use-end-screen.ts';
import { casual, dealAgain, makeMoves, retry } from './casual-game.ts';
import FirstGameTutorial from '../tutorial/FirstGameTutorial.vue';
import { prepareDeal } from './next-deal.ts';
import { useClock } from './use-clock.ts';
import { useHint } from './use-hint.ts';
import { useLostNotice } from './use-lost-notice.ts';

const CasualEnd = later(() => import('./CasualEnd.vue'));

const id = computed(() => casual.value.id);
const game = computed(() => casual.value.game);
const state = computed<TableState & { told: number }>((before) => ({
  id: id.value,
  view: viewOf(game.value),
  score: score(game.value),
  events: before?.id === id.value ? game.value.events.slice(before.told) : [],
  told: game.value.events.length,
}));
const view = computed(() => state.value.view);
const over = computed(() => isOver(view.value.status));
const subtitle = computed(
  () => `${formatDeal(game.value.setup)}${casual.value.fresh ? '' : ' · practice'}`,
);

const refusal = shallowRef<Refusal | null>(null);
const coachMarks = ref(false);
const { advice, askHint } = useHint(view);
const notice = useLostNotice(game);
const endShown = useEndScreen(state);
useClock();

function move(made: Move): void {
  try {
    makeMoves([made]);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    refusal.value = { move: made, reason: error.message };
  }
}

function workAhead(): void {
  prepareDeal(view.value.variant, settings.deals);
  // If this part cannot be loaded now, the games keep their keys until it can.
  import('./archive.ts').then(({ archiveFinished }) => archiveFinished()).catch(() => undefined);
}

watch([id, over], workAhead);
afterFirstDeal(workAhead);
</script>

<template>
  <PlayTable
    :state
    :title="variantOf(view.variant).name"
    :subtitle
    :seconds="casual.seconds"
    :advice
    :refusal
    :marked="coachMarks"
    hints
    @move="move"
    @hint="askHint"
  >
    <template #ways-out>
      <button v-if="notice?.wayBack" class="button" @click="notice.wayBack.go">
        {{ notice.wayBack.label }}
      </button>
      <button v-if="over" class="button" @click="endShown = true">Result</button>
      <button class="button" @click="retry()">Retry</button>
      <button class="button" :class="{ primary: over }" @click="dealAgain">New deal</button>
    </template>
    <template #aside>
      <TableBar v-if="notice" :text="notice.text">
        <button v-if="notice.wayBack" class="button" @click="notice.wayBack.go">
          {{ notice.wayBack.label }}
        </button>
      </TableBar>
      <FirstGameTutorial v-else-if="!settings.coached" v-model:marks="coachMarks" :state />
    </template>
  </PlayTable>
  <CasualEnd v-if="endShown" :key="id" :saved="casual" @close="endShown = false" />
</template>
