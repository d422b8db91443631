<script setup lang="ts">
import type { GameOptions, VariantId } from '@longrun/engine';
import { statistics } from '@longrun/scoring';
import { nameOptions, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/statistics';
import { computed, onUnmounted, ref, shallowRef } from 'vue';
import { archiveFinished } from '../casual/archive.ts';
import { casual } from '../casual/casual-game.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { onHistoryChanged, readHistory } from '../storage/history.ts';
import type { PastGame } from '../storage/past-game.ts';
import ExportImport from './ExportImport.vue';
import GameHistory from './GameHistory.vue';
import ShareChart from './ShareChart.vue';
import StatisticsTiles from './StatisticsTiles.vue';

function nameKind(game: GameOptions & { variant: VariantId }): string {
  return say('kind', { variant: nameVariant(game.variant), options: nameOptions(game) });
}

const games = shallowRef<PastGame[] | null>(null);
const fault = ref('');
const kind = ref(nameKind(casual.value.game.setup));

const byKind = computed(() => {
  const groups = new Map<string, PastGame[]>();
  for (const game of games.value ?? []) {
    const key = `${game.variant} ${game.jokers} ${game.undo}`;
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(game);
  }
  return new Map([...groups.values()].map((group) => [nameKind(group[0] as PastGame), group]));
});
const totals = computed(() => statistics(games.value ?? []));
const shown = computed(() => byKind.value.get(kind.value) ?? []);

async function load(): Promise<void> {
  try {
    games.value = await readHistory();
    const latest = games.value.at(-1);
    if (latest && !byKind.value.has(kind.value)) kind.value = nameKind(latest);
  } catch (error) {
    fault.value = explainFailure(error);
  }
}

const archived = archiveFinished();
archived.then(load);
onUnmounted(onHistoryChanged(() => archived.then(load)));
</script>

<template>
  <ModalSheet :title="say('title')" wide>
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <p v-else-if="!games" class="soft" role="status">{{ say('loading') }}</p>
    <p v-else-if="games.length === 0">{{ say('empty') }}</p>
    <template v-else>
      <label class="field">
        {{ say('choose-kind') }}
        <select v-model="kind">
          <option v-for="name in [...byKind.keys()].sort()" :key="name">{{ name }}</option>
        </select>
      </label>
      <StatisticsTiles :games="shown" />
      <ShareChart :games="shown" />
      <GameHistory :key="kind" :games="shown" />
      <p class="soft">
        {{ say('totals', { played: totals.played, won: totals.won }) }} {{ say('what-counts') }}
      </p>
    </template>
    <template v-if="games" #actions><ExportImport :games /></template>
  </ModalSheet>
</template>
