<script setup lang="ts">
import { fromRecord, view } from '@longrun/engine';
import { countsStrokes } from '@longrun/scoring';
import { formatDay, nameOverPar, nameScore } from '@longrun/words';
import { say as sayOfEnd } from '@longrun/words/end-screen';
import { say } from '@longrun/words/history';
import { computed, ref } from 'vue';
import { fetchDailyRecord } from '../daily/daily-record.ts';
import { explainFailure } from '../shell/explain-failure.ts';
import { show } from '../shell/navigation.ts';
import type { PastGame } from '../storage/past-game.ts';

const PAGE = 10;

const { games } = defineProps<{ games: readonly PastGame[] }>();

const length = ref(PAGE);
const fault = ref<{ id: string; text: string } | null>(null);
const newest = computed(() => games.slice(-length.value).reverse());

function describeResult(game: PastGame): string {
  const score = countsStrokes(game) ? nameScore(game, game.score) : game.score;
  return say(game.won ? 'won-with' : 'lost-with', { score });
}

/** Only the games in view are replayed. An open daily has no record, and a damaged one is no use. */
function describeCardsLeft({ won, record }: PastGame): string {
  if (won || !record) return '';
  try {
    return sayOfEnd('cards-left', { count: view(fromRecord(record)).cardsLeft });
  } catch {
    return '';
  }
}

function describeOccasion({ finishedAt, daily, fresh, helped, unverified }: PastGame): string {
  const day = formatDay(finishedAt);
  if (!fresh) return say('practice', { day });
  if (daily !== null) return say(unverified ? 'unverified' : 'daily', { day });
  return helped ? say('helped', { day }) : day;
}

async function review({ id, record }: PastGame): Promise<void> {
  try {
    show({ name: 'review', game: fromRecord(record ?? (await fetchDailyRecord(id))) });
  } catch (error) {
    fault.value = { id, text: explainFailure(error) };
  }
}
</script>

<template>
  <section>
    <h3>{{ say('title') }}</h3>
    <ul>
      <li v-for="game in newest" :key="game.id">
        <button @click="review(game)">
          <span>
            <b>{{ describeResult(game) }}</b>
            <template v-if="game.shareOfPar !== null">
              · {{ say('share', { share: game.shareOfPar }) }}</template
            ><template v-else-if="game.overPar !== undefined">
              · {{ nameOverPar(game.overPar) }}</template
            >{{ ' ' }}
            <small class="soft">{{
              [describeCardsLeft(game), describeOccasion(game)].filter(Boolean).join(' · ')
            }}</small>
          </span>
          <span class="open">{{ say('review') }}</span>
        </button>
        <p v-if="fault?.id === game.id" class="fault" role="alert">{{ fault.text }}</p>
      </li>
    </ul>
    <button v-if="games.length > length" class="button" @click="length += 3 * PAGE">
      {{ say('more') }}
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
  gap: 12px;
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
