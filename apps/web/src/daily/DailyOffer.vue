<script setup lang="ts">
import type { VariantId } from '@longrun/engine';
import { formatDate, nameOptions, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/daily';
import { say as sayOfMenu } from '@longrun/words/menu';
import { say as sayOfServer } from '@longrun/words/server';
import { computed, watch } from 'vue';
import LineIcon from '../controls/LineIcon.vue';
import RequestStatus from '../server/RequestStatus.vue';
import { dialog, show } from '../shell/navigation.ts';
import { usePageTitle } from '../shell/use-page-title.ts';
import { warning } from '../shell/warnings.ts';
import TableBar from '../table/TableBar.vue';
import type { DailyGame } from './daily.ts';
import DailyActions from './DailyActions.vue';
import DailyTimes from './DailyTimes.vue';
import { findToday } from './dates.ts';
import { hasOldMoves } from './old-moves.ts';
import { useDaily } from './use-daily.ts';

const { variant, date = undefined } = defineProps<{ variant: VariantId; date?: string }>();
const emit = defineEmits<{ found: [game: DailyGame] }>();

const {
  answer: daily,
  request,
  unreachable,
  reload,
} = useDaily(
  () => variant,
  () => date,
);
const title = computed(() => say('daily-title', { game: nameVariant(variant) }));
const advice = computed(() =>
  unreachable.value ? say(hasOldMoves() ? 'daily-moves-kept' : 'daily-will-retry') : '',
);

usePageTitle(() => title.value);
watch(daily, (read) => {
  // A link with no date means the game begun before midnight, while that can be finished.
  const game = (date === undefined ? read?.you?.unfinished : null) ?? read?.you?.game;
  if (game) emit('found', game);
});
</script>

<template>
  <main class="offer">
    <section class="panel">
      <header>
        <LineIcon name="daily" />
        <h1>{{ title }}</h1>
        <template v-if="daily">
          <p>{{ formatDate(daily.date) }}</p>
          <p class="soft">{{ nameOptions(daily.options) }}</p>
        </template>
      </header>
      <TableBar v-if="warning" :text="warning" />
      <template v-if="daily">
        <p v-if="daily.date === findToday(daily)">{{ say('daily-one-attempt') }}</p>
        <DailyTimes :daily />
      </template>
      <RequestStatus v-else :request :advice />
      <div class="ways">
        <DailyActions v-if="daily" :daily @today="show({ name: 'daily', variant })" />
        <button v-else-if="unreachable" class="button" @click="reload">
          {{ sayOfServer('server-try-again') }}
        </button>
        <button
          v-else-if="request.failure.value && date"
          class="button primary"
          @click="show({ name: 'daily', variant })"
        >
          {{ say('daily-go-to-today') }}
        </button>
        <button v-if="daily" class="button" aria-haspopup="dialog" @click="dialog = 'dailies'">
          {{ say('daily-leaderboard') }}
        </button>
        <button class="button" @click="show({ name: 'casual' })">{{ sayOfMenu('back') }}</button>
      </div>
    </section>
  </main>
</template>

<style scoped>
.offer {
  display: grid;
  place-items: center;
  min-height: 100dvh;
  padding: 6px max(6px, var(--notch)) max(6px, env(safe-area-inset-bottom));
  outline: none;
}

.panel {
  display: grid;
  gap: 14px;
  width: min(26rem, 100%);
  padding: clamp(14px, 4vmin, 30px);
  overflow-wrap: anywhere;
  text-align: center;
}

header {
  display: grid;
  justify-items: center;
  gap: 2px;
}

header .icon {
  width: 36px;
  height: 36px;
  color: var(--accent);
}

h1 {
  font-size: 1.6rem;
  line-height: 1.15;
}

.ways {
  display: grid;
  gap: 8px;
}

/* On its side, a phone has room for the buttons only beside the words. */
@media (max-height: 520px) and (orientation: landscape) {
  .panel {
    grid-template-columns: 3fr 2fr;
    gap: 8px 18px;
    width: min(42rem, 100%);
  }

  .panel > * {
    grid-column: 1;
  }

  .panel > .ways {
    grid-area: 1 / 2 / span 4;
    align-content: center;
  }

  header .icon {
    display: none;
  }
}
</style>
