<script setup lang="ts">
import { formatNumber, nameCourse } from '@longrun/words';
import { say as sayOfServer } from '@longrun/words/server';
import { say as sayOfTable } from '@longrun/words/table';
import { say } from '@longrun/words/weekly';
import { computed, ref, shallowRef, watch } from 'vue';
import DateStepper from '../controls/DateStepper.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import { token } from '../player/identity.ts';
import PlayerName from '../player/PlayerName.vue';
import RankedList from '../server/RankedList.vue';
import RequestStatus from '../server/RequestStatus.vue';
import { useReading } from '../server/use-reading.ts';
import WeeklyActions from './WeeklyActions.vue';
import {
  addWeeks,
  describeClosing,
  isThisWeek,
  fetchWeekly,
  fetchWeeklyBoard,
  nameWeek,
  type Weekly,
} from './weekly.ts';

/** With none, it follows the server's week. */
const chosen = ref<string>();
const { answer, request, unreachable, reload } = useReading(
  () => chosen.value ?? '',
  () => fetchWeekly(chosen.value),
);
/** Stays while the next is read, so that the arrows keep their place and the focus. */
const heading = shallowRef<Weekly | null>(null);

const terms = computed(() => {
  if (!answer.value) return '';
  const { closed, number, you } = answer.value;
  if (closed) return say(number ? 'closed-playable' : 'closed');
  return say(
    you?.match || !isThisWeek(answer.value) ? 'closes' : 'one-attempt',
    describeClosing(answer.value),
  );
});

watch(answer, (read) => read && (heading.value = read));
watch(token, reload);
</script>

<template>
  <ModalSheet :title="say('title')">
    <DateStepper
      v-if="heading"
      class="week"
      :earlier="say('week-before')"
      :later="say('week-after')"
      :latest="isThisWeek(heading)"
      @step="chosen = addWeeks(heading, $event)"
    >
      <p aria-live="polite" aria-atomic="true">
        <b>{{ nameCourse(heading.course) }}</b> <span class="soft">{{ nameWeek(heading) }}</span>
      </p>
    </DateStepper>
    <template v-if="answer">
      <p>{{ terms }}</p>
      <RankedList
        v-slot="{ entry }"
        :subject="answer"
        :fetch-page="fetchWeeklyBoard.bind(null, answer)"
        :figure="sayOfTable('strokes')"
        :nobody="say(answer.closed ? 'nobody' : 'nobody-yet')"
        >{{ formatNumber(entry.strokes) }}</RankedList
      >
      <PlayerName v-if="answer.you" :name="answer.you.name" @renamed="reload" />
    </template>
    <template v-else>
      <RequestStatus :request :advice="unreachable ? say('others-work') : ''" />
      <button v-if="unreachable" class="button" @click="reload">
        {{ sayOfServer('server-try-again') }}
      </button>
    </template>
    <template v-if="heading" #actions><WeeklyActions :weekly="heading" /></template>
  </ModalSheet>
</template>

<style scoped>
.week b {
  display: block;
  font-size: 1.1rem;
}
</style>
