<script setup lang="ts">
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/daily';
import { say as sayOfHistory } from '@longrun/words/history';
import { computed, shallowRef, watch } from 'vue';
import RequestStatus from '../server/RequestStatus.vue';
import { useRequest } from '../server/use-request.ts';
import { fetchLeaderboard, type Daily, type Leaderboard } from './daily.ts';

const { daily } = defineProps<{ daily: Daily }>();

const board = shallowRef<Leaderboard | null>(null);
const request = useRequest();

const rows = computed(() => {
  const { entries = [], you = null } = board.value ?? {};
  return you && you.rank > entries.length ? [...entries, you] : entries;
});

async function loadPage(before: Leaderboard | null): Promise<void> {
  const page = await request.run(() => fetchLeaderboard(daily, before?.next ?? undefined));
  if (page) board.value = { ...page, entries: [...(before?.entries ?? []), ...page.entries] };
}

watch(
  () => daily,
  () => loadPage(null),
  { immediate: true },
);
</script>

<template>
  <p v-if="board?.total === 0" class="soft">
    {{ say(daily.closed ? 'daily-nobody' : 'daily-nobody-yet') }}
  </p>
  <table v-else-if="board" class="rows" :aria-label="say('daily-leaderboard')">
    <thead>
      <tr>
        <th scope="col" class="place">{{ say('daily-place') }}</th>
        <th scope="col">{{ say('daily-players', { count: board.total }) }}</th>
        <th scope="col" class="figure">{{ say('daily-score') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ rank, place, name, won, score } in rows"
        :key="rank"
        :class="{ you: rank === board.you?.rank }"
      >
        <td>{{ formatNumber(place) }}</td>
        <th scope="row" class="name">
          <bdi>{{ name }}</bdi> {{ rank === board.you?.rank ? say('daily-you') : '' }}
        </th>
        <td class="figure">
          <small v-if="won" class="soft">{{ say('daily-won') }}</small> {{ formatNumber(score) }}
        </td>
      </tr>
    </tbody>
  </table>
  <button v-if="board?.next" class="button" @click="loadPage(board)">
    {{ sayOfHistory('more') }}
  </button>
  <RequestStatus :request />
</template>

<style scoped>
.place {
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
