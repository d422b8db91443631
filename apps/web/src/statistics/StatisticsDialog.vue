<script setup lang="ts">
import { rulesOf } from '@longrun/engine';
import { statistics } from '@longrun/scoring';
import { describeHouseRules, joinSentences } from '@longrun/words';
import { say } from '@longrun/words/statistics';
import { computed, ref, watch } from 'vue';
import BadgesButton from '../badges/BadgesButton.vue';
import { casual } from '../casual/casual-game.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import WrappingSelect from '../controls/WrappingSelect.vue';
import VariantShape from '../picker/VariantShape.vue';
import ExportImport from './ExportImport.vue';
import GameHistory from './GameHistory.vue';
import { kindKey, listKinds } from './kinds.ts';
import ShareChart from './ShareChart.vue';
import StatisticsTiles from './StatisticsTiles.vue';
import { useHistory } from './use-history.ts';

const { games, fault } = useHistory();
const kind = ref(kindKey(casual.value.game.setup));

const kinds = computed(() => listKinds(games.value ?? []));
const totals = computed(() => statistics(games.value ?? []));
const shown = computed(() => kinds.value.find(({ key }) => key === kind.value)?.games ?? []);
const inForce = computed(() => shown.value[0] && rulesOf(shown.value[0]));

watch(games, (read) => {
  if (shown.value.length > 0) return;
  const keys = new Set(kinds.value.map(({ key }) => key));
  const latest = read?.findLast((game) => keys.has(kindKey(game)));
  if (latest) kind.value = kindKey(latest);
});
</script>

<template>
  <ModalSheet :title="say('title')" wide>
    <BadgesButton v-if="games" :games />
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <p v-else-if="!games" class="soft" role="status">{{ say('loading') }}</p>
    <p v-else-if="kinds.length === 0">{{ say('empty') }}</p>
    <template v-else>
      <label class="field">
        {{ say('choose-kind') }}
        <WrappingSelect v-model="kind">
          <option v-for="{ key, name } in kinds" :key :value="key">{{ name }}</option>
        </WrappingSelect>
      </label>
      <div v-if="inForce?.house" class="house">
        <VariantShape :variant="inForce" />
        <p>{{ describeHouseRules(inForce) }}</p>
      </div>
      <StatisticsTiles :games="shown" />
      <ShareChart :games="shown" />
      <GameHistory :key="kind" :games="shown" />
      <p class="soft">
        {{
          joinSentences([
            say('totals', { played: totals.played, won: totals.won }),
            say('what-counts'),
          ])
        }}
      </p>
    </template>
    <template v-if="games" #actions><ExportImport :games /></template>
  </ModalSheet>
</template>

<style scoped>
.house {
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr);
  align-items: center;
  gap: 12px;
}
</style>
