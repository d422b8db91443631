<script setup lang="ts">
// One day: its three challenges, and the way to its dailies.
import { DAILY_VARIANTS, dailyChallengeNumbers, dailyDate } from '@longrun/solver';
import { locateChallenge, type Challenge } from '@longrun/solver';
import { formatDate, nameGoal, nameVariant } from '@longrun/words';
import { say as sayOfPage } from '@longrun/words/calendar';
import { say } from '@longrun/words/challenges';
import { computed, ref, shallowReactive } from 'vue';
import { openMonth, takeChosenDay } from '../calendar/chosen-day.ts';
import { useDeeds } from '../calendar/use-deeds.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import { explainFailure } from '../shell/explain-failure.ts';
import { show } from '../shell/navigation.ts';
import { makeChallenge } from './making.ts';
import MetMark from './MetMark.vue';
import { findTry } from './tries.ts';

const date = takeChosenDay();
const isToday = date === dailyDate(Date.now());
const numbers = dailyChallengeNumbers(date);
const { deeds, fault } = useDeeds();
const made = shallowReactive(new Map<number, Challenge>());
const makingFault = ref('');

for (const number of numbers)
  makeChallenge(number).then(
    (challenge) => made.set(number, challenge),
    (error: unknown) => (makingFault.value = explainFailure(error)),
  );

const rows = computed(() =>
  numbers.map((number) => {
    const [challenge, met] = [made.get(number), deeds.value.met.has(number)];
    const notes = [
      say('level', locateChallenge(number)),
      challenge && nameVariant(challenge.game.setup.variant),
      met ? say('met-mark') : findTry(number)?.moves.length && sayOfPage('begun'),
    ];
    const goal = challenge ? nameGoal(challenge.game.setup, challenge.goal) : sayOfPage('making');
    return { number, met, goal, note: notes.filter(Boolean).join(' · ') };
  }),
);
</script>

<template>
  <ModalSheet :title="say('title')">
    <p class="date">{{ formatDate(date, { dateStyle: 'full' }) }}</p>
    <div class="challenges">
      <button
        v-for="{ number, met, goal, note } in rows"
        :key="number"
        class="button"
        @click="show({ name: 'challenge', id: String(number) })"
      >
        <span
          >{{ goal }} <small class="soft">{{ note }}</small></span
        >
        <MetMark :met />
      </button>
    </div>
    <p v-if="makingFault || fault" class="fault" role="alert">{{ makingFault || fault }}</p>
    <p class="soft">{{ say('always-possible') }}</p>
    <section>
      <h3>{{ sayOfPage(isToday ? 'dailies' : 'past-dailies') }}</h3>
      <div class="dailies">
        <button
          v-for="variant in DAILY_VARIANTS"
          :key="variant"
          class="button"
          @click="show({ name: 'daily', variant, date: isToday ? undefined : date })"
        >
          {{ nameVariant(variant) }}
          <template v-if="deeds.dailies.get(date)?.has(variant)">
            <MetMark met /><span class="unseen">{{ sayOfPage('played') }}</span>
          </template>
        </button>
      </div>
    </section>
    <template #actions>
      <button class="button" aria-haspopup="dialog" @click="openMonth(date)">
        {{ sayOfPage('title') }}
      </button>
    </template>
  </ModalSheet>
</template>

<style scoped>
.date {
  margin-block: -10px -4px;
}

.challenges,
section {
  display: grid;
  gap: 8px;
}

.challenges .button {
  justify-content: space-between;
  padding: 9px 10px 9px 12px;
  line-height: 1.25;
  text-align: left;
}

small {
  display: block;
  font-size: 0.875rem;
  font-weight: 400;
}

.dailies {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.dailies .button {
  flex: 1 1 auto;
  gap: 4px;
  padding-inline: 6px;
  font-size: 0.9375rem;
}

.dailies .mark {
  width: 18px;
  height: 18px;
}
</style>
