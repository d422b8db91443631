<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { formatCount, formatNumber, messageOf } from '../format.ts';
import { answerTo, api, type Daily, type Leaderboard } from '../server/api.ts';
import { asPlayer } from '../player/player.ts';

const PAGE = 10;

const { daily } = defineProps<{ daily: Daily }>();

const board = shallowRef<Leaderboard | null>(null);
const fault = ref('');

const rows = computed(() => {
  const { entries = [], you = null } = board.value ?? {};
  return you && you.rank > entries.length ? [...entries, you] : entries;
});

async function loadPage(): Promise<void> {
  const before = board.value;
  const query = { date: daily.date, limit: PAGE, after: before?.next ?? undefined };
  try {
    const page = await answerTo(
      api.daily[':variant'].leaderboard.$get(
        { param: { variant: daily.variant }, query },
        asPlayer(),
      ),
    );
    board.value = { ...page, entries: [...(before?.entries ?? []), ...page.entries] };
    fault.value = '';
  } catch (error) {
    fault.value = messageOf(error);
  }
}

loadPage();
</script>

<template>
  <p v-if="board?.total === 0" class="soft">
    Nobody has finished this daily{{ daily.closed ? '' : ' yet' }}.
  </p>
  <table v-else-if="board" class="rows" aria-label="Leaderboard">
    <thead>
      <tr>
        <th scope="col" class="rank">Rank</th>
        <th scope="col">{{ formatCount(board.total, 'player') }}</th>
        <th scope="col" class="figure">Score</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ rank, name, won, score } in rows"
        :key="rank"
        :class="{ you: rank === board.you?.rank }"
      >
        <td>{{ rank }}</td>
        <th scope="row" class="name">
          <bdi>{{ name }}</bdi>{{ rank === board.you?.rank ? ' (you)' : '' }}
        </th>
        <td class="figure"><small v-if="won" class="soft">won</small> {{ formatNumber(score) }}</td>
      </tr>
    </tbody>
  </table>
  <button v-if="board?.next" class="button" @click="loadPage">Show more</button>
  <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
</template>

<style scoped>
.rank {
  width: 3em;
}

.name {
  overflow-wrap: anywhere;
}

.rows .you > * {
  color: var(--accent);
  font-weight: 700;
}
</style>
