<script setup lang="ts">
// Who is seated; once play has begun, how they stand; and at the end, their places.
import type { MatchView, SeatView } from '@longrun/match';
import { countsStrokes, type Par } from '@longrun/scoring';
import { formatDuration, formatNumber, formatScore } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { say as sayOfRound } from '@longrun/words/round';
import { say as sayOfTable } from '@longrun/words/table';
import { computed } from 'vue';
import { listByPlace, makeSeatCard } from './standing.ts';

const { match, par = undefined } = defineProps<{
  match: MatchView;
  removable?: boolean;
  /** Null keeps its row free, so that nothing moves when it comes. */
  par?: Par | null;
}>();
defineEmits<{ remove: [seat: SeatView] }>();

const begun = computed(() => match.status !== 'waiting');
const placed = computed(() => match.status === 'over');
const racing = computed(() => begun.value && match.kind === 'race');
const touring = computed(() => match.status === 'playing' && match.kind === 'round');
const seats = computed(() => listByPlace(match));
/** A tally is news once there has been more than this race's own win. */
const tallied = computed(() =>
  seats.value.some(({ wins = 0, place }) => wins > Number(place === 1)),
);

/** A hole in play starts with a stroke for every card, so only finished ones are counted. */
function showScore(seat: SeatView): string {
  if (match.round) return formatNumber(makeSeatCard(match.round, seat).strokes);
  return formatScore(match, seat.score);
}

function describeSeat({ seat, host, coach, present, seconds }: SeatView): string {
  const tags = [
    seat === match.you && say('tag-you'),
    host && !placed.value && say('tag-host'),
    coach && say('tag-coach'),
    !present && say('tag-left'),
    seconds !== undefined && formatDuration(seconds),
  ];
  return tags.filter(Boolean).join(' · ');
}
</script>

<template>
  <table class="rows seats" :aria-label="say('players')">
    <thead>
      <tr>
        <th v-if="placed" scope="col">
          <span class="unseen">{{ say('column-place') }}</span>
        </th>
        <th scope="col">{{ say('column-player') }}</th>
        <th v-if="racing" scope="col" class="figure">{{ say('column-left') }}</th>
        <th v-if="touring" scope="col" class="figure">{{ sayOfRound('column-hole') }}</th>
        <th v-if="begun" scope="col" class="figure">
          {{ countsStrokes(match) ? sayOfTable('strokes') : say('column-score') }}
        </th>
        <th v-if="tallied" scope="col" class="figure">{{ say('column-wins') }}</th>
        <td v-if="removable" />
      </tr>
    </thead>
    <tbody :aria-live="begun ? 'off' : 'polite'">
      <tr v-for="seat in seats" :key="seat.seat" :class="{ own: seat.seat === match.you }">
        <td v-if="placed" class="place">{{ formatNumber(seat.place ?? 0) }}</td>
        <th scope="row">
          <bdi>{{ seat.name }}</bdi> <small class="soft">{{ describeSeat(seat) }}</small>
        </th>
        <td v-if="racing" class="figure">{{ formatNumber(seat.cardsLeft) }}</td>
        <td v-if="touring" class="figure">
          {{ seat.finished ? say('hole-done') : formatNumber(seat.hole ?? 1) }}
        </td>
        <td v-if="begun" class="figure">{{ showScore(seat) }}</td>
        <td v-if="tallied" class="figure">{{ formatNumber(seat.wins ?? 0) }}</td>
        <td v-if="removable" class="figure">
          <button
            v-if="seat.seat !== match.you"
            class="button"
            :aria-label="say('remove-named', { name: seat.name })"
            @click="$emit('remove', seat)"
          >
            {{ say('remove') }}
          </button>
        </td>
      </tr>
    </tbody>
    <tfoot v-if="par !== undefined" class="soft" :class="{ awaited: !par }">
      <tr>
        <td />
        <th scope="row" colspan="2">{{ say(par?.exact ? 'par' : 'par-inexact') }}</th>
        <td class="figure">{{ formatScore(match, par?.score ?? 0) }}</td>
        <td v-if="tallied" />
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
tbody th {
  overflow-wrap: anywhere;
}

.awaited {
  visibility: hidden;
}

small {
  display: inline-block;
  font-weight: 400;
}

.seats .place {
  width: 1.6em;
  color: var(--accent);
  font-weight: 700;
}

.seats .own :is(th, td) {
  font-weight: 700;
}
</style>
