<script setup lang="ts">
import { dailyChallengeNumbers, type Challenge } from '@longrun/solver';
import { nameGoal } from '@longrun/words';
import { say } from '@longrun/words/calendar';
import { say as sayOfChallenges } from '@longrun/words/challenges';
import { say as sayOfMenu } from '@longrun/words/menu';
import { computed } from 'vue';
import { openMonth } from '../calendar/chosen-day.ts';
import MonthMedal from '../calendar/MonthMedal.vue';
import { useDeeds } from '../calendar/use-deeds.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import ShareButton from '../controls/ShareButton.vue';
import { screenLink } from '../links/link.ts';
import { show } from '../shell/navigation.ts';
import MetMark from './MetMark.vue';

const { challenge, date } = defineProps<{ challenge: Challenge; date: string | null }>();
const emit = defineEmits<{ close: [] }>();

const { number, game, goal } = challenge;
const { deeds } = useDeeds();
const ofDay = date ? dailyChallengeNumbers(date) : [];
const isMet = (other: number): boolean => other === number || deeds.value.met.has(other);
const next = computed(() => (date ? ofDay.find((other) => !isMet(other)) : undefined));

function showCalendar(): void {
  emit('close');
  openMonth(date);
}
</script>

<template>
  <ModalSheet :title="sayOfChallenges('met')" @close="emit('close')">
    <div class="met">
      <MetMark class="seal" met />
      <b>{{ nameGoal(game.setup, goal) }}</b>
      <p v-if="date">{{ say('day-met', { count: ofDay.filter(isMet).length }) }}</p>
    </div>
    <MonthMedal v-if="date" :month="date.slice(0, 7)" :deeds />
    <template #actions>
      <button class="button" aria-haspopup="dialog" @click="showCalendar">
        {{ say('title') }}
      </button>
      <ShareButton
        :label="say('share')"
        :text="nameGoal(game.setup, goal)"
        :path="screenLink({ name: 'challenge', id: String(number) }) ?? ''"
      />
      <button
        class="button primary"
        autofocus
        @click="show(next ? { name: 'challenge', id: String(next) } : { name: 'casual' })"
      >
        {{ next ? say('next-challenge') : sayOfMenu('back') }}
      </button>
    </template>
  </ModalSheet>
</template>

<style scoped>
.met {
  display: grid;
  justify-items: center;
  gap: 4px;
  text-align: center;
  text-wrap: balance;
}

b {
  font-size: 1.2rem;
  line-height: 1.2;
}

.seal {
  width: 84px;
  height: 84px;
  margin: 12px 0 16px;
  border-radius: 50%;
  box-shadow: 0 0 0 9px #e9c46a55;
  animation: bloom 0.7s ease-out;
}

@keyframes bloom {
  from {
    box-shadow: 0 0 0 0 #e9c46a;
    scale: 0.6;
  }
}
</style>
