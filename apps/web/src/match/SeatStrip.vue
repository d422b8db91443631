<script setup lang="ts">
// The score bar with the other players beside it. It is no higher than the bar alone.
import { rulesOf } from '@longrun/engine';
import { HOLES, type MatchView, type SeatView } from '@longrun/match';
import { formatScore, nameSeat } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { computed } from 'vue';
import ScoreBar from '../table/ScoreBar.vue';
import type { TableState } from '../table/table-state.ts';
import { findOwnSeat } from './matches.ts';
import { makeSeatCard } from './standing.ts';

const { match, aside = undefined } = defineProps<{
  match: MatchView;
  state: TableState;
  aside?: { readonly label: string; readonly figure: string };
}>();

/** Someone who has finished watches those who are still playing. */
function compareRivals(a: SeatView, b: SeatView): number {
  const watching = findOwnSeat(match)?.finished;
  const lead = (b.hole ?? 0) - (a.hole ?? 0) || a.cardsLeft - b.cardsLeft;
  return (watching ? Number(a.finished) - Number(b.finished) : 0) || lead;
}

// Only a few fit on a phone, so those who matter come first: the leaders, or the next to play.
const shown = computed(() => {
  const seats = match.seats.filter(({ seat, present }) =>
    match.kind !== 'table' ? seat !== match.you : present,
  );
  if (match.kind !== 'table') return seats.length > 2 ? seats.sort(compareRivals) : seats;
  const first =
    seats.length > 2
      ? Math.max(
          0,
          seats.findIndex(({ seat }) => seat === match.turn),
        )
      : 0;
  return [...seats.slice(first), ...seats.slice(0, first)];
});

function describeProgress(seat: SeatView): string {
  const { cardsLeft: cards, finished, hole = 1 } = seat;
  if (match.round) {
    const { strokes: score } = makeSeatCard(match.round, seat);
    return finished ? say('progress-finished', { score }) : say('progress-hole', { hole, score });
  }
  const score = formatScore(match, seat.score);
  if (match.kind === 'table') return score;
  if (cards === 0) return say('progress-cleared', { score });
  return finished ? say('progress-finished', { score }) : say('progress', { cards, score });
}

function measureCleared({ cardsLeft, seat, results }: SeatView): string {
  if (results) return `${(100 * results.length) / HOLES}%`;
  if (match.kind === 'table') return seat === match.turn ? '100%' : '0%';
  return `${100 - (100 * cardsLeft) / rulesOf(match).slots.length}%`;
}
</script>

<template>
  <div class="with-seats" :class="{ round: match.round }">
    <ScoreBar :state :seconds="null" :aside />
    <ul v-if="shown.length > 0" class="strip" tabindex="0" :aria-label="say('rivals')">
      <li v-for="seat in shown" :key="seat.seat" :style="{ '--cleared': measureCleared(seat) }">
        <bdi>{{ nameSeat(seat) }}</bdi> <span>{{ describeProgress(seat) }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.with-seats {
  display: flex;
  justify-content: center;
  gap: clamp(4px, 1.5vw, 20px);
}

.with-seats:has(.strip) :deep(.score-bar > div) {
  flex: none;
  min-width: clamp(2.1rem, 7vw, 4.6rem);
}

.round:has(.strip) :deep(.score-bar > div) {
  padding-inline: 5px;
}

.strip {
  display: flex;
  flex: 1;
  gap: 4px;
  max-width: 32rem;
  padding: 0;
  overflow: auto hidden;
  contain: size;
  list-style: none;
  scrollbar-width: none;
}

li {
  display: grid;
  flex: 1 0 auto;
  align-content: center;
  min-width: 5.75rem;
  max-width: 11rem;
  padding: 0 6px 3px;
  border-radius: 8px;
  background:
    linear-gradient(to right, var(--accent) var(--cleared), var(--line) 0) bottom / 100% 3px
      no-repeat,
    var(--well);
  font-size: min(clamp(0.8125rem, 2vmin, 1rem), 4.4vw);
  font-variant-numeric: tabular-nums;
  line-height: 1.15;
}

li > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

/* A name is cut short, and the figures never are. */
bdi {
  contain: inline-size;
  font-weight: 650;
}

@media (max-width: 859px) {
  .with-seats:not(.round):has(.strip) :deep(.score-bar > :nth-child(3)),
  .round:has(.strip) :deep(.score-bar > :nth-child(2)) {
    display: none;
  }
}

@media (min-width: 860px) and (min-height: 521px) and (orientation: landscape) {
  .with-seats {
    width: min(46rem, 46vw);
  }
}
</style>
