<script setup lang="ts">
import { fromRecord, newGame, variantOf, type VariantId } from '@longrun/engine';
import { DAILY_VARIANTS } from '@longrun/solver';
import { computed, ref, shallowRef, watch } from 'vue';
import { switchTo } from '../casual/casual-game.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import LineIcon from '../controls/LineIcon.vue';
import ShareButton from '../controls/ShareButton.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import { formatNumber, messageOf } from '../format.ts';
import { dailyLink } from '../links/link.ts';
import { playedDate, screen, show } from '../shell/navigation.ts';
import { beginSavedGame } from '../storage/saved-game.ts';
import { Away, type Daily } from '../server/api.ts';
import { formatResult, spoilerFreeResult } from './daily-result.ts';
import DailyCountdown from './DailyCountdown.vue';
import DailyLeaderboard from './DailyLeaderboard.vue';
import { addDays } from './dates.ts';
import { readDaily } from '../player/player.ts';
import PlayerName from '../player/PlayerName.vue';

const GAMES = DAILY_VARIANTS.map((value) => ({ value, label: variantOf(value).name }));

const variant = ref<VariantId>(
  GAMES.find(({ value }) => screen.value.name === 'daily' && value === screen.value.variant)
    ?.value ?? 'tripeaks',
);
/** Null follows the server's today. */
const chosenDate = ref(playedDate.value);
const today = ref('');
const daily = shallowRef<Daily | null>(null);
const fault = shallowRef<{ text: string; away: boolean } | null>(null);
let lastAsked = 0;

const date = computed({
  get: () => chosenDate.value ?? today.value,
  set: (value) => (chosenDate.value = value === '' || value >= today.value ? null : value),
});
const mine = computed(() => daily.value?.you?.game ?? null);

const playLabel = computed(() => {
  if (!daily.value || daily.value.closed) return null;
  if (daily.value.date !== today.value)
    return mine.value && !mine.value.result ? 'Finish this daily' : null;
  if (daily.value.you?.unfinished) return 'Finish yesterday’s daily';
  if (mine.value?.result) return null;
  return mine.value ? 'Continue today’s daily' : 'Play today’s daily';
});

async function load(): Promise<void> {
  const asked = ++lastAsked;
  try {
    const answer = await readDaily(variant.value, chosenDate.value ?? undefined);
    if (asked !== lastAsked) return;
    today.value = answer.now.slice(0, 10);
    [daily.value, fault.value] = [answer, null];
  } catch (error) {
    if (asked === lastAsked)
      [daily.value, fault.value] = [null, { text: messageOf(error), away: error instanceof Away }];
  }
}

watch([variant, chosenDate], load, { immediate: true });

function playClosed({ deal, options, you, ...closed }: Daily): void {
  switchTo(beginSavedGame(newGame({ variant: closed.variant, deal, ...options }), !you?.game));
}
</script>

<template>
  <ModalSheet title="Daily deals">
    <ChoiceRow
      v-model="variant"
      legend="One winnable deal a day, the same for everyone"
      :choices="GAMES"
    />
    <div v-if="today" class="day">
      <button class="button" aria-label="Day before" @click="date = addDays(date, -1)">
        <LineIcon name="back" />
      </button>
      <label class="field"
        ><span class="unseen">Date</span><input v-model.lazy="date" type="date" :max="today"
      /></label>
      <button
        class="button"
        aria-label="Day after"
        :aria-disabled="date === today"
        @click="date = addDays(date, 1)"
      >
        <LineIcon name="forward" />
      </button>
    </div>
    <template v-if="fault">
      <p role="alert">
        {{ fault.text }} {{ fault.away ? 'Every other game works without it.' : '' }}
      </p>
      <button v-if="fault.away" class="button" @click="load">Try again</button>
    </template>
    <p v-else-if="!daily" class="soft" role="status">Loading…</p>
    <template v-else>
      <dl class="tiles">
        <div>
          <dt>Day streak</dt>
          <dd>{{ daily.you?.streak.current ?? 0 }}</dd>
        </div>
        <div v-if="daily.par">
          <dt>Par</dt>
          <dd>{{ formatNumber(daily.par.score) }}</dd>
        </div>
        <div v-else>
          <dt>Best streak</dt>
          <dd>{{ daily.you?.streak.best ?? 0 }}</dd>
        </div>
        <div>
          <dt>Next deal</dt>
          <dd><DailyCountdown :key="daily.now" :server-now="daily.now" @due="load" /></dd>
        </div>
      </dl>
      <p v-if="mine?.result">
        <b>{{ formatResult(mine) }}</b>
      </p>
      <DailyLeaderboard :key="daily.now" :daily />
      <PlayerName v-if="daily.you" :key="daily.you.name" :name="daily.you.name" @changed="load" />
    </template>
    <template v-if="daily && (playLabel || daily.closed || mine?.result)" #actions>
      <ShareButton
        v-if="mine?.result"
        :key="mine.id"
        label="Share result"
        :text="spoilerFreeResult(mine)"
        :path="dailyLink(variant)"
      />
      <button
        v-if="mine?.record"
        class="button"
        @click="show({ name: 'review', game: fromRecord(mine.record) })"
      >
        Review my game
      </button>
      <button v-if="daily.closed" class="button primary" @click="playClosed(daily)">
        Play this deal, unranked
      </button>
      <button v-if="playLabel" class="button primary" @click="show({ name: 'daily', variant })">
        {{ playLabel }}
      </button>
    </template>
  </ModalSheet>
</template>

<style scoped>
.day {
  display: grid;
  grid-template-columns: 44px minmax(0, 1fr) 44px;
  gap: 6px;
}

.day .button {
  padding: 0;
}

.tiles {
  grid-template-columns: repeat(auto-fit, minmax(4.9rem, 1fr));
  font-variant-numeric: tabular-nums;
}

.tiles dd {
  font-size: 1.15rem;
  white-space: nowrap;
}
</style>
