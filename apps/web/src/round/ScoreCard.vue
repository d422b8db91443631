<script setup lang="ts">
// One player's card. The holes run down it, so that it fits the narrowest phone.
import type { Scorecard, ScorecardHole } from '@longrun/match';
import { formatNumber, joinSentences, nameHole } from '@longrun/words';
import { say } from '@longrun/words/round';
import { onMounted, useTemplateRef } from 'vue';

const {
  card,
  inPlay = null,
  player = '',
} = defineProps<{
  card: Scorecard;
  /** The hole to point out, from 1. */
  inPlay?: number | null;
  /** The heading of the player's own column. */
  player?: string;
  reviewable?: boolean;
}>();
defineEmits<{ review: [hole: number] }>();

const table = useTemplateRef('table');

/** A mark that is still being worked out shows as dots. */
function showMark(mark: number | null, due: boolean, exact = true): string {
  if (!due) return '';
  if (mark === null) return '…';
  return exact ? formatNumber(mark) : say('at-most', { strokes: mark });
}

function isRinged({ strokes, coach, par, parExact }: ScorecardHole): boolean {
  if (strokes === null) return false;
  return (coach !== null && strokes < coach) || (parExact && strokes === par);
}

// The dialog around it opens a moment after this is drawn.
onMounted(() =>
  requestAnimationFrame(() =>
    table.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
  ),
);
</script>

<template>
  <table ref="table" class="scorecard" :aria-label="say('scorecard')">
    <thead>
      <tr>
        <th scope="col" class="hole">{{ say('column-hole') }}</th>
        <th scope="col">{{ say('column-par') }}</th>
        <th scope="col">{{ say('column-coach') }}</th>
        <th scope="col">{{ player || say('column-you') }}</th>
        <th scope="col">{{ say('column-total') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="row in card.holes"
        :key="row.hole"
        :aria-current="row.hole === inPlay || undefined"
      >
        <th scope="row" class="hole">
          <button
            v-if="reviewable && row.strokes !== null"
            :aria-label="say('review-hole', { hole: row.hole, name: nameHole(row.id) })"
            @click="$emit('review', row.hole)"
          >
            <b>{{ formatNumber(row.hole) }}</b> <u>{{ nameHole(row.id) }}</u>
          </button>
          <span v-else>
            <b>{{ formatNumber(row.hole) }}</b> {{ nameHole(row.id) }}
          </span>
        </th>
        <td>{{ showMark(row.par, row.strokes !== null, row.parExact) }}</td>
        <td>{{ showMark(row.coach, row.strokes !== null) }}</td>
        <td class="own">
          <span :class="{ ring: isRinged(row) }">
            {{ showMark(row.strokes, row.strokes !== null) }}
          </span>
        </td>
        <td>{{ showMark(row.total, row.strokes !== null) }}</td>
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="hole">
          <span>{{ say(card.played === card.holes.length ? 'column-total' : 'so-far') }}</span>
        </th>
        <td>{{ showMark(card.par, card.played > 0, card.parExact) }}</td>
        <td>{{ showMark(card.coach, card.played > 0) }}</td>
        <td class="own">{{ showMark(card.strokes, card.played > 0) }}</td>
        <td />
      </tr>
    </tfoot>
  </table>
  <p class="soft legend">
    {{
      joinSentences([
        say('legend'),
        say('legend-minus'),
        card.holes.some(isRinged) && say('legend-ring'),
        reviewable && card.played > 0 && say('legend-review'),
      ])
    }}
  </p>
</template>

<style src="./scorecard.css"></style>

<style scoped>
tbody tr {
  scroll-margin-block: 2.75rem;
}

thead th:not(.hole) {
  width: 14.5%;
}

/* Longer names than the English need the room. */
@media (max-width: 23.4em) {
  thead th:not(.hole, :lang(en)) {
    width: 2rem;
  }
}

.scorecard .hole {
  text-align: left;
}

thead .hole {
  padding-inline: 6px;
}

.hole > * {
  display: flex;
  align-items: center;
  gap: 0.45em;
  width: 100%;
  min-height: clamp(2rem, 5.4vh, 2.75rem);
  padding: 0 2px 0 6px;
  font-size: clamp(0.875rem, 4.2vw, 1rem);
  line-height: 1.05;
  text-align: left;
  hyphens: auto;
  overflow-wrap: anywhere;
  outline-offset: -3px;
}

u {
  text-decoration-color: var(--soft);
  text-underline-offset: 3px;
}

[aria-current] .hole {
  box-shadow: inset 3px 0 var(--accent);
  color: var(--accent);
  font-weight: 700;
}

.ring {
  display: inline-block;
  min-width: 1.7em;
  border: 1.5px solid var(--accent);
  border-radius: 1em;
  line-height: calc(1.7em - 3px);
}

.legend {
  font-size: 0.875rem;
}
</style>
