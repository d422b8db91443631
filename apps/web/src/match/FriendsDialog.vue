<script setup lang="ts">
import { variantOf, VARIANTS } from '@longrun/engine';
import { MAX_SEATS, type Strength } from '@longrun/match';
import { formatDay, formatNumber, nameVariant } from '@longrun/words';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/friends';
import { say as sayOfMenu } from '@longrun/words/menu';
import { computed, ref } from 'vue';
import { casual } from '../casual/casual-game.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import RequestStatus from '../server/RequestStatus.vue';
import { playedRules, show } from '../shell/navigation.ts';
import CoachChoice from './CoachChoice.vue';
import { makeMatch, nameMatch, readMatch, seatCoach, startMatch } from './matches.ts';
import type { MatchStyle } from './matches.ts';
import { listRecentMatches } from './recent-matches.ts';
import { useMatchRequest } from './use-match-request.ts';

const STYLES = ['live', 'table', 'leisure'] as const;

const variant = ref(playedRules.value?.variant ?? casual.value.game.setup.variant);
const friends = ref(1);
const code = ref('');
const { request, send: enter } = useMatchRequest(({ id }) => show({ name: 'match', id }));
const recent = listRecentMatches();
const hasTurns = computed(() => variantOf(variant.value).stock > 0);

function make(style: MatchStyle): Promise<boolean> {
  return enter(async () => {
    const match = await makeMatch(style, variant.value, friends.value);
    return style === 'leisure' ? startMatch(match) : match;
  });
}

function raceCoach(strength: Strength): Promise<boolean> {
  return enter(async () =>
    startMatch(await seatCoach(await makeMatch('live', variant.value, 1), strength)),
  );
}

/** People paste the whole link as readily as they type the code. */
function openCode(): Promise<boolean> {
  return enter(() => readMatch(/[?&]match=([\w-]+)/.exec(code.value)?.[1] ?? code.value.trim()));
}
</script>

<template>
  <ModalSheet :title="sayOfMenu('friends')">
    <label class="field">
      {{ say('game') }}
      <select v-model="variant">
        <option v-for="{ id } in VARIANTS" :key="id" :value="id">{{ nameVariant(id) }}</option>
      </select>
    </label>
    <div class="styles">
      <template v-for="style in STYLES" :key="style">
        <button
          class="button"
          :class="{ primary: style === 'live' }"
          :disabled="style === 'table' && !hasTurns"
          :aria-describedby="`${style}-note`"
          @click="make(style)"
        >
          {{ say(`make-${style}`) }}
        </button>
        <p :id="`${style}-note`" class="soft">
          {{ say(style === 'table' && !hasTurns ? 'make-table-no-stock' : `make-${style}-note`) }}
        </p>
      </template>
      <label class="field expected">
        <select v-model="friends">
          <option v-for="count in MAX_SEATS - 1" :key="count" :value="count">
            {{ formatNumber(count) }}
          </option>
        </select>
        <span class="soft">{{ say('friends-expected') }}</span>
      </label>
    </div>
    <CoachChoice :label="say('race-coach')" @choose="raceCoach" />
    <form class="buttons" @submit.prevent="openCode">
      <label class="field">
        {{ say('code-field') }}
        <input
          v-model="code"
          autocapitalize="characters"
          autocomplete="off"
          autocorrect="off"
          spellcheck="false"
          maxlength="200"
          required
        />
      </label>
      <button class="button">{{ say('code-open') }}</button>
    </form>
    <template v-if="recent.length > 0">
      <h3>{{ say('recent') }}</h3>
      <div class="recent">
        <button
          v-for="match in recent"
          :key="match.id"
          class="button"
          @click="show({ name: 'match', id: match.id })"
        >
          {{
            say('recent-match', {
              heading: nameMatch(match.style, match.variant),
              day: formatDay(match.at),
            })
          }}
        </button>
      </div>
    </template>
    <template v-if="request.pending.value || request.failure.value" #actions>
      <RequestStatus :request :working="sayOfDaily('daily-dealing')" />
    </template>
  </ModalSheet>
</template>

<style scoped>
.styles {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  align-items: center;
  gap: 8px 12px;
}

.styles .soft {
  font-size: 0.9375rem;
  font-weight: 400;
  line-height: 1.2;
}

.expected {
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  gap: inherit;
}

form {
  align-items: end;
}

form .field {
  flex: 1 1 8rem;
}

.recent {
  display: grid;
  gap: 6px;
}
</style>
