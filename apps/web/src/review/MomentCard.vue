<script setup lang="ts">
import type { Moment } from '@longrun/solver';
import { explainMoment, nameMove } from '@longrun/words';
import { say } from '@longrun/words/fair-review';
import LineIcon from '../controls/LineIcon.vue';

const { moment } = defineProps<{ moment: Moment }>();
defineEmits<{ open: [] }>();

const choices = [
  { whose: 'yours', move: moment.move, chance: moment.chance },
  { whose: 'better', move: moment.better, chance: moment.betterChance },
] as const;
</script>

<template>
  <button class="moment" @click="$emit('open')">
    <span class="head">
      <b>{{ say('moment-move', { number: moment.step + 1 }) }}</b>
      <small>{{ say('moment-open') }}<LineIcon name="forward" /></small>
    </span>
    <span v-for="{ whose, move, chance } in choices" :key="whose" class="choice" :class="whose">
      <span>{{ say(`moment-${whose}`, { move: nameMove(move) }) }}</span>
      <span class="meter"><span :style="{ width: `${chance * 100}%` }" /></span>
      <b>{{ say('moment-chance', { chance }) }}</b>
    </span>
    <span class="reason">{{ explainMoment(moment) }}</span>
  </button>
</template>

<style scoped src="../styles/meter.css"></style>
<style scoped>
.moment {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-content: start;
  gap: 3px 8px;
  padding: 10px 12px;
  border: 1px solid var(--line);
  border-radius: 14px;
  background: var(--well);
  text-align: left;
}

.moment > * {
  grid-column: 1 / -1;
}

.head,
small {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

small {
  color: var(--accent);
  font-size: 0.875rem;
}

.choice {
  display: grid;
  /* For Safari 15, which has no subgrid. */
  grid-template-columns: 1fr 1fr 3.5em;
  grid-template-columns: subgrid;
  gap: inherit;
  align-items: center;
  font-size: 0.9375rem;
}

.choice b {
  font-weight: 600;
  text-align: right;
}

.yours .meter span {
  background: var(--soft);
}

.reason {
  margin-top: 3px;
  font-size: 0.9375rem;
  line-height: 1.25;
}

@media (hover: hover) {
  .moment:hover {
    border-color: var(--accent);
  }
}
</style>
