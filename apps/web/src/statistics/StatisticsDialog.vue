<script setup lang="ts">
import { variantOf, type GameOptions, type VariantId } from '@longrun/engine';
import { statistics } from '@longrun/scoring';
import { computed, ref, shallowRef } from 'vue';
import { archiveFinished } from '../casual/archive.ts';
import { casual } from '../casual/casual-game.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import { formatCount, formatNumber, formatOptions, formatShare, messageOf } from '../format.ts';
import { readHistory } from '../storage/history.ts';
import type { PastGame } from '../storage/past-game.ts';
import ExportImport from './ExportImport.vue';
import GameHistory from './GameHistory.vue';
import ShareChart from './ShareChart.vue';

function kindOf(game: GameOptions & { variant: VariantId }): string {
  return `${variantOf(game.variant).name}: ${formatOptions(game).toLowerCase()}`;
}

const games = shallowRef<PastGame[] | null>(null);
const fault = ref('');
const kind = ref(kindOf(casual.value.game.setup));

const byKind = computed(() => {
  const groups = new Map<string, PastGame[]>();
  for (const game of games.value ?? []) {
    const key = kindOf(game);
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(game);
  }
  return groups;
});
const all = computed(() => statistics(games.value ?? []));
const shown = computed(() => byKind.value.get(kind.value) ?? []);

const tiles = computed(() => {
  const entry = all.value.variants.find((each) => kindOf(each) === kind.value);
  return {
    Played: formatNumber(entry?.played ?? 0),
    Won: formatNumber(entry?.won ?? 0),
    'Win streak': entry?.winStreak ?? 0,
    'Best streak': entry?.bestWinStreak ?? 0,
    'Best score': entry?.best ? formatNumber(entry.best.score) : '–',
    'Longest run': entry?.best ? entry.longestRun : '–',
    'Win rate': entry ? formatShare(entry.won / entry.played) : '–',
    'Share of par': entry?.meanShareOfPar == null ? '–' : formatShare(entry.meanShareOfPar),
  };
});

async function load(): Promise<void> {
  try {
    await archiveFinished();
    games.value = await readHistory();
    const latest = games.value.at(-1);
    if (latest && !byKind.value.has(kind.value)) kind.value = kindOf(latest);
  } catch (error) {
    fault.value = messageOf(error);
  }
}

load();
</script>

<template>
  <ModalSheet title="Statistics" wide>
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <p v-else-if="!games" class="soft" role="status">Loading…</p>
    <p v-else-if="games.length === 0">Finish a game, and it will be here with its review.</p>
    <template v-else>
      <label class="field">
        Game and options
        <select v-model="kind">
          <option v-for="name in [...byKind.keys()].sort()" :key="name">{{ name }}</option>
        </select>
      </label>
      <dl class="tiles">
        <div v-for="(figure, name) in tiles" :key="name">
          <dt>{{ name }}</dt>
          <dd>{{ figure }}</dd>
        </div>
      </dl>
      <ShareChart :games="shown" />
      <GameHistory :key="kind" :games="shown" />
      <p class="soft">
        In all: {{ formatCount(all.played, 'game') }} played, {{ formatNumber(all.won) }} won.
        Retries and practice are not counted, and games with help set no records.
      </p>
    </template>
    <template v-if="games" #actions><ExportImport :games @imported="load" /></template>
  </ModalSheet>
</template>

<style scoped>
/* Eight tiles, in fours where there is room and else in twos. */
.tiles {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

@media (min-width: 23em) {
  .tiles {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
</style>
