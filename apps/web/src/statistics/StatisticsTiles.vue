<script setup lang="ts">
import { bestTime, countsStrokes, schemeOf, statistics } from '@longrun/scoring';
import { formatDuration, formatNumber, formatScore, formatShare, nameGame } from '@longrun/words';
import { say } from '@longrun/words/statistics';
import { computed } from 'vue';
import type { PastGame } from '../storage/past-game.ts';

/** The games of one variant, house rules and options, oldest first. */
const { games } = defineProps<{ games: readonly PastGame[] }>();

const entry = computed(() => statistics(games).variants[0]);

const inStrokes = computed(() => games.slice(0, 1).some(countsStrokes));

const tiles = computed(() => {
  const { played = 0, won = 0, winStreak = 0, bestWinStreak = 0 } = entry.value ?? {};
  const { best, longestRun = 0 } = entry.value ?? {};
  const seconds = bestTime(games);
  return [
    ['played', formatNumber(played)],
    ['won', formatNumber(won)],
    ['win-rate', played > 0 && formatShare(won / played)],
    ['win-streak', formatNumber(winStreak)],
    ['best-streak', formatNumber(bestWinStreak)],
    ['longest-run', best && formatNumber(longestRun)],
    [
      inStrokes.value ? 'fewest-strokes' : 'best-score',
      entry.value && best && formatScore(entry.value, best.score),
    ],
    ['best-time', seconds !== null && formatDuration(seconds)],
  ] as const;
});

/** The mean share of par, or for strokes the mean over par, and the games that it is taken over. */
const mean = computed(() => {
  const { meanShareOfPar = null, gamesWithShare = 0 } = entry.value ?? {};
  if (meanShareOfPar !== null)
    return { figure: formatShare(meanShareOfPar), count: gamesWithShare };
  const overs = games.flatMap(({ fresh, overPar }) => (fresh ? (overPar ?? []) : []));
  if (overs.length === 0) return null;
  const tenths = Math.round((10 * overs.reduce((sum, over) => sum + over)) / overs.length);
  return { figure: formatNumber(tenths / 10), count: overs.length };
});

const leavesLossesOut = computed(() => {
  if (!entry.value || !schemeOf(entry.value).winOutranksScore) return false;
  return games.some(({ fresh, won, shareOfPar }) => fresh && !won && shareOfPar === null);
});
</script>

<template>
  <dl class="tiles">
    <div v-for="[name, figure] in tiles" :key="name">
      <dt>{{ say(name) }}</dt>
      <dd>{{ figure || say('none') }}</dd>
    </div>
    <div class="share">
      <dt>{{ say(inStrokes ? 'over-par' : 'share-of-par') }}</dt>
      <template v-if="entry && mean">
        <dd>{{ mean.figure }}</dd>
        <dd class="basis soft">
          {{ say('mean-of', { count: mean.count, played: entry.played }) }}
        </dd>
      </template>
      <dd v-else>{{ say('none') }}</dd>
    </div>
  </dl>
  <p v-if="entry && leavesLossesOut" class="note soft">
    {{ say('losses-have-no-share', { variant: nameGame(entry) }) }}
  </p>
</template>

<style scoped>
/* Eight tiles, in fours where there is room and else in twos, over one wide one. */
.tiles {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

@media (min-width: 23em) {
  .tiles {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}

.share {
  grid-column: 1 / -1;
}

.tiles .basis {
  order: -1;
  font-weight: 400;
}

.tiles .basis,
.note {
  font-size: 0.875rem;
}
</style>
