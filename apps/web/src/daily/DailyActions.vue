<script setup lang="ts">
// The ways into a daily. Its Play button is the only thing that begins an attempt.
import { fromRecord, newGame } from '@longrun/engine';
import { say } from '@longrun/words/daily';
import { computed } from 'vue';
import { nameLateDaily } from '../calendar/deeds.ts';
import { switchTo } from '../casual/casual-game.ts';
import ShareButton from '../controls/ShareButton.vue';
import { dailyLink } from '../links/link.ts';
import { keepState } from '../server/kept-game.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { useRequest } from '../server/use-request.ts';
import { show } from '../shell/navigation.ts';
import { beginSavedGame } from '../storage/saved-game.ts';
import { writeShareText } from './daily-result.ts';
import { startAttempt, type Daily, type DailyGame } from './daily.ts';
import { findToday } from './dates.ts';

const { daily } = defineProps<{ daily: Daily }>();
defineEmits<{ today: [] }>();

const starting = useRequest();
const mine = computed(() => daily.you?.game ?? null);
const isToday = computed(() => daily.date === findToday(daily));
const inPlay = computed(() => (mine.value?.result ? null : mine.value));
const yesterdays = computed(() => (isToday.value ? daily.you?.unfinished : inPlay.value));

function open(game: DailyGame): void {
  keepState('games', game);
  show({ name: 'daily', variant: daily.variant, date: game.daily?.date });
}

async function start(): Promise<void> {
  if (starting.pending.value) return;
  const game = await starting.run(() => startAttempt(daily.variant));
  if (game) open(game);
}

function playUnranked(): void {
  const { variant, deal, options } = daily;
  const saved = beginSavedGame(newGame({ variant, deal, ...options }), !mine.value);
  switchTo({ ...saved, id: nameLateDaily(daily.date, saved.id) });
}
</script>

<template>
  <div v-if="starting.pending.value || starting.failure.value" class="status">
    <RequestStatus :request="starting" :working="say('daily-dealing')" />
  </div>
  <ShareButton
    v-if="mine?.result"
    :key="mine.id"
    :label="say('daily-share')"
    :text="writeShareText(mine)"
    :path="dailyLink(daily.variant, daily.date)"
  />
  <button
    v-if="mine?.record"
    class="button"
    @click="show({ name: 'review', game: fromRecord(mine.record) })"
  >
    {{ say('daily-review') }}
  </button>
  <button v-if="yesterdays" class="button primary" @click="open(yesterdays)">
    {{ say('daily-finish-yesterday') }}
  </button>
  <button v-if="daily.closed" class="button" @click="playUnranked">
    {{ say('daily-play-unranked') }}
  </button>
  <button v-if="!isToday" class="button" :class="{ primary: !yesterdays }" @click="$emit('today')">
    {{ say('daily-go-to-today') }}
  </button>
  <button v-else-if="inPlay" class="button" :class="{ primary: !yesterdays }" @click="open(inPlay)">
    {{ say('daily-continue') }}
  </button>
  <button
    v-else-if="!mine"
    class="button"
    :class="{ primary: !yesterdays }"
    :aria-disabled="starting.pending.value"
    @click="start"
  >
    {{ say('daily-play') }}
  </button>
</template>

<style scoped>
.status {
  flex-basis: 100%;
}
</style>
