<script setup lang="ts">
import { toRulesChoice, rulesOf, VARIANTS, type VariantId } from '@longrun/engine';
import { findCourse, COURSES, MAX_SEATS, type CourseId, type Strength } from '@longrun/match';
import { formatDay, formatNumber, nameCourse, nameVariant } from '@longrun/words';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/friends';
import { say as sayOfMenu } from '@longrun/words/menu';
import { computed, ref, watch } from 'vue';
import { casual } from '../casual/casual-game.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import HouseRulesField from '../picker/HouseRulesField.vue';
import RequestStatus from '../server/RequestStatus.vue';
import { playedRules, screen, show } from '../shell/navigation.ts';
import CoachChoice from './CoachChoice.vue';
import {
  explainChoice,
  makeMatch,
  nameChoice,
  readMatch,
  seatCoach,
  startMatch,
} from './matches.ts';
import type { MatchChoice, MatchStyle } from './matches.ts';
import { offeredCourse } from './offered-course.ts';
import { listRecentMatches } from './recent-matches.ts';
import { useMatchRequest } from './use-match-request.ts';

const STYLES = ['live', 'table', 'leisure'] as const;

const shownCourse = screen.value.name === 'round' ? findCourse(screen.value.course)?.id : undefined;
const played = toRulesChoice(playedRules.value ?? casual.value.game.setup);
const game = ref<VariantId | CourseId>(offeredCourse.value ?? shownCourse ?? played.variant);
const rules = ref(game.value === played.variant ? played.rules : undefined);
const friends = ref(1);
const code = ref('');
const { request, send: enter } = useMatchRequest(({ id }) => show({ name: 'match', id }));
const recent = listRecentMatches();
const course = computed(() => findCourse(game.value)?.id);
const variant = computed(() => (course.value ? played.variant : (game.value as VariantId)));
const hasTurns = computed(() => !course.value && rulesOf(variant.value).stock > 0);

offeredCourse.value = null;
// One game's house rules may not suit another.
watch(game, () => (rules.value = undefined), { flush: 'sync' });

function choose(style: MatchStyle): MatchChoice {
  return { style, variant: variant.value, rules: rules.value, course: course.value };
}

function explain(style: MatchStyle): string {
  const noStock = style === 'table' && !course.value && !hasTurns.value;
  return noStock ? say('make-table-no-stock') : explainChoice(choose(style));
}

function make(style: MatchStyle): Promise<boolean> {
  return enter(async () => {
    const match = await makeMatch(choose(style), friends.value);
    return style === 'leisure' ? startMatch(match) : match;
  });
}

function raceCoach(strength: Strength): Promise<boolean> {
  return enter(async () =>
    startMatch(await seatCoach(await makeMatch(choose('live'), 1), strength)),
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
      <select v-model="game">
        <optgroup :label="say('one-deal')">
          <option v-for="{ id } in VARIANTS" :key="id" :value="id">{{ nameVariant(id) }}</option>
        </optgroup>
        <optgroup :label="say('nine-holes')">
          <option v-for="{ id } in COURSES" :key="id" :value="id">{{ nameCourse(id) }}</option>
        </optgroup>
      </select>
    </label>
    <HouseRulesField v-if="!course" :key="variant" v-model="rules" :variant />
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
          {{ explain(style) }}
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
              heading: nameChoice(match),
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
  /* For Safari 15, which has no subgrid. */
  grid-template-columns: 5rem 1fr;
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
