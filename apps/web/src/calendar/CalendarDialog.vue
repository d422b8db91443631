<script setup lang="ts">
import { dailyDate } from '@longrun/solver';
import { formatDate } from '@longrun/words';
import { say } from '@longrun/words/calendar';
import { computed, nextTick, ref, useId, useTemplateRef } from 'vue';
import DateStepper from '../controls/DateStepper.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import { addDays } from '../daily/dates.ts';
import CalendarDay from './CalendarDay.vue';
import { openDay, takeChosenDay } from './chosen-day.ts';
import { readDay } from './deeds.ts';
import { addMonths, listWeeks } from './month.ts';
import MonthMedal from './MonthMedal.vue';
import { useDeeds } from './use-deeds.ts';

const FIRST_DAY = '2000-01-01';
const A_SUNDAY = '2023-12-31';

const today = dailyDate(Date.now());
const { deeds, fault } = useDeeds();
/** The one day that Tab stops at. Its month is shown. */
const current = ref(takeChosenDay());
const month = computed(() => current.value.slice(0, 7));
const firstWeekday = computed(() => Number(say('first-weekday')));
const weekdays = computed(() =>
  Array.from({ length: 7 }, (_, day) => addDays(A_SUNDAY, firstWeekday.value + day)),
);
const grid = useTemplateRef('grid');
const titleId = useId();

function goTo(date: string): void {
  current.value = date > today ? today : date < FIRST_DAY ? FIRST_DAY : date;
}

function turnMonth(months: number): void {
  goTo(`${addMonths(month.value, months)}-01`);
}

const KEYS: Record<string, () => void> = {
  ArrowLeft: () => goTo(addDays(current.value, -1)),
  ArrowRight: () => goTo(addDays(current.value, 1)),
  ArrowUp: () => goTo(addDays(current.value, -7)),
  ArrowDown: () => goTo(addDays(current.value, 7)),
  PageUp: () => turnMonth(-1),
  PageDown: () => turnMonth(1),
};

async function moveByKey(event: KeyboardEvent): Promise<void> {
  const move = KEYS[event.key];
  if (!move || event.altKey) return;
  event.preventDefault();
  move();
  await nextTick();
  grid.value?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
}
</script>

<template>
  <ModalSheet :title="say('title')">
    <DateStepper
      class="months"
      :earlier="say('month-before')"
      :later="say('month-after')"
      :latest="today.startsWith(month)"
      @step="turnMonth"
    >
      <h3 :id="titleId" aria-live="polite">
        {{ formatDate(month, { month: 'long', year: 'numeric' }) }}
      </h3>
    </DateStepper>
    <table ref="grid" role="grid" :aria-labelledby="titleId" @keydown="moveByKey">
      <thead>
        <tr>
          <th v-for="day in weekdays" :key="day" class="soft" scope="col">
            {{ formatDate(day, { weekday: 'short' }) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(week, row) in listWeeks(month, firstWeekday)" :key="row">
          <td v-for="(date, column) in week" :key="column">
            <CalendarDay
              v-if="date && date <= today"
              :date
              v-bind="readDay(deeds, date)"
              :tabindex="date === current ? 0 : -1"
              :aria-current="date === today ? 'date' : undefined"
              @click="openDay(date)"
            />
            <span v-else-if="date" class="soft">{{ Number(date.slice(8)) }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <MonthMedal :month :deeds />
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <p class="soft">{{ say('legend') }}</p>
  </ModalSheet>
</template>

<style scoped>
.months {
  margin-block: -6px -8px;
}

/* It reaches into the sheet's margins, to give a narrow phone's days the width of a finger. */
table {
  --reach: clamp(0px, 100px - 25vw, var(--inset) - 2px);
  width: calc(100% + 2 * var(--reach));
  margin-inline: calc(-1 * var(--reach));
  border-spacing: 0;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
  text-align: center;
}

th {
  padding: 0 0 2px;
  font-size: min(0.8125rem, 4.4vw);
  font-weight: 500;
}

td {
  height: 48px;
  padding: 0;
}

p.soft {
  font-size: 0.875rem;
}
</style>
