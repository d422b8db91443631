<script setup lang="ts">
import { fromRecord, type GameRecord } from '@longrun/engine';
import { computed, ref } from 'vue';
import { answerTo, api } from '../server/api.ts';
import { asPlayer } from '../player/player.ts';
import { formatDay, formatNumber, formatShare, messageOf } from '../format.ts';
import { show } from '../shell/navigation.ts';
import type { PastGame } from '../storage/past-game.ts';

const PAGE = 10;

const { games } = defineProps<{ games: readonly PastGame[] }>();

const length = ref(PAGE);
const fault = ref<{ id: string; text: string } | null>(null);
const newest = computed(() => games.slice(-length.value).reverse());

function kindOf({ daily, fresh, helped }: PastGame): string {
  if (daily !== null) return ' · daily';
  return fresh ? (helped ? ' · with help' : '') : ' · practice';
}

async function dailyRecord(id: string): Promise<GameRecord> {
  const { record } = await answerTo(
    api.games[':id'].$get({ param: { id: encodeURIComponent(id) } }, asPlayer()),
  );
  if (!record)
    throw new Error('A daily can be reviewed once it has closed, at 01:00 UTC on the next day.');
  return record;
}

async function review({ id, record }: PastGame): Promise<void> {
  try {
    show({ name: 'review', game: fromRecord(record ?? (await dailyRecord(id))) });
  } catch (error) {
    fault.value = { id, text: messageOf(error) };
  }
}
</script>

<template>
  <section>
    <h3>History</h3>
    <ul>
      <li v-for="game in newest" :key="game.id">
        <button @click="review(game)">
          <span>
            <b>{{ game.won ? 'Won' : 'Lost' }}, {{ formatNumber(game.score) }}</b>
            <template v-if="game.shareOfPar !== null">
              · {{ formatShare(game.shareOfPar) }} of par</template
            >{{ ' ' }}
            <small class="soft">{{ formatDay(game.finishedAt) }}{{ kindOf(game) }}</small>
          </span>
          <span class="open">Review</span>
        </button>
        <p v-if="fault?.id === game.id" class="fault" role="alert">{{ fault.text }}</p>
      </li>
    </ul>
    <button v-if="games.length > length" class="button" @click="length += 3 * PAGE">
      Show more
    </button>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 6px;
}

ul {
  padding: 0;
  list-style: none;
}

li button {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  padding: 6px 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
}

small {
  display: block;
}

.open {
  color: var(--accent);
  font-weight: 600;
  text-decoration: underline;
}
</style>
