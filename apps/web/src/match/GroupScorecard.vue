<script setup lang="ts">
// Everyone's strokes, hole by hole. Each name has a line of its own, so that nine boxes fit a phone.
import type { MatchView, ScorecardHole } from '@longrun/match';
import { formatNumber } from '@longrun/words';
import { say } from '@longrun/words/round';
import { computed } from 'vue';
import { listByPlace, makeSeatCard } from './standing.ts';

const { match, round } = defineProps<{
  match: MatchView;
  round: NonNullable<MatchView['round']>;
}>();

const players = computed(() =>
  listByPlace(match).map((seat) => ({ ...seat, card: makeSeatCard(round, seat) })),
);

/** Whether one player alone took the fewest strokes on a hole that all have finished. */
function isWon({ hole, strokes }: ScorecardHole): boolean {
  const others = players.value.filter(({ card }) => {
    const theirs = card.holes[hole - 1]?.strokes ?? null;
    return theirs === null || strokes === null || theirs <= strokes;
  });
  return strokes !== null && others.length === 1;
}
</script>

<template>
  <table class="scorecard" :aria-label="say('everyone')">
    <thead>
      <tr>
        <th
          v-for="{ hole } in players[0]?.card.holes"
          :key="hole"
          scope="col"
          :aria-label="say('hole-number', { hole })"
        >
          {{ formatNumber(hole) }}
        </th>
      </tr>
    </thead>
    <tbody v-for="{ seat, name, card } in players" :key="seat">
      <tr>
        <th scope="rowgroup" :colspan="card.holes.length" class="own name">
          <bdi>{{ name }}</bdi>
        </th>
      </tr>
      <tr>
        <td v-for="row in card.holes" :key="row.hole">
          <b v-if="isWon(row)">{{ formatNumber(row.strokes ?? 0) }}</b>
          <template v-else-if="row.strokes !== null">{{ formatNumber(row.strokes) }}</template>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style src="../round/scorecard.css"></style>

<style scoped>
.scorecard {
  table-layout: fixed;
  font-size: min(1rem, 4.4vw);
}

.scorecard .name {
  padding: 2px 8px;
  overflow-wrap: anywhere;
  text-align: left;
}

td {
  height: 2.1em;
}

td:first-child {
  border-left: 0;
}

b {
  color: var(--accent);
}
</style>
