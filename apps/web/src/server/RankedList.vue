<script setup lang="ts" generic="Entry extends { rank: number; place: number; name: string }">
// A leaderboard, read a page at a time, with the player's own entry always on it.
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/daily';
import { say as sayOfHistory } from '@longrun/words/history';
import { computed, shallowRef, watch } from 'vue';
import RequestStatus from './RequestStatus.vue';
import { useRequest } from './use-request.ts';

interface Page {
  readonly total: number;
  readonly entries: readonly Entry[];
  readonly you?: Entry | null;
  readonly next: string | null;
}

const { subject, fetchPage } = defineProps<{
  /** The list is read afresh whenever this changes. */
  subject: object;
  fetchPage: (after?: string) => Promise<Page>;
  /** The heading of the last column. */
  figure: string;
  nobody: string;
}>();
defineSlots<{ default(props: { entry: Entry }): unknown }>();

const board = shallowRef<Page | null>(null);
const request = useRequest();

const rows = computed(() => {
  const { entries = [], you = null } = board.value ?? {};
  return you && you.rank > entries.length ? [...entries, you] : entries;
});

async function loadPage(before: Page | null): Promise<void> {
  const page = await request.run(() => fetchPage(before?.next ?? undefined));
  if (page) board.value = { ...page, entries: [...(before?.entries ?? []), ...page.entries] };
}

watch(
  () => subject,
  () => loadPage(null),
  { immediate: true },
);
</script>

<template>
  <p v-if="board?.total === 0" class="soft">{{ nobody }}</p>
  <table v-else-if="board" class="rows" :aria-label="say('daily-leaderboard')">
    <thead>
      <tr>
        <th scope="col" class="place">{{ say('daily-place') }}</th>
        <th scope="col">{{ say('daily-players', { count: board.total }) }}</th>
        <th scope="col" class="figure">{{ figure }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="entry in rows" :key="entry.rank" :class="{ you: entry.rank === board.you?.rank }">
        <td>{{ formatNumber(entry.place) }}</td>
        <th scope="row" class="name">
          <bdi>{{ entry.name }}</bdi> {{ entry.rank === board.you?.rank ? say('daily-you') : '' }}
        </th>
        <td class="figure"><slot :entry /></td>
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
