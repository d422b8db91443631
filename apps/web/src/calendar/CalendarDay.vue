<script setup lang="ts">
import { formatDate } from '@longrun/words';
import { say } from '@longrun/words/calendar';
import { computed } from 'vue';

const { date, challenges, dailies } = defineProps<{
  date: string;
  /** Whether each is met, easy to hard. */
  challenges: boolean[];
  dailies: number;
}>();

const met = computed(() => challenges.filter(Boolean).length);
const label = computed(() => {
  const day = formatDate(date, { day: 'numeric', month: 'long' });
  return met.value + dailies === 0 ? day : say('day', { day, met: met.value, dailies });
});
</script>

<template>
  <button class="day" :class="{ full: met === challenges.length }" :aria-label="label">
    {{ Number(date.slice(8)) }}
    <span class="dots">
      <i v-for="(done, level) in challenges" :key="level" :class="{ done }" />
    </span>
    <span v-if="dailies > 0" class="star" />
  </button>
</template>

<style scoped>
/* The border is the gap between days, so that all of a cell can be tapped. */
.day {
  position: relative;
  display: grid;
  place-content: center;
  gap: 2px;
  width: 100%;
  height: 48px;
  padding: 3px 0 0;
  border: 1.5px solid transparent;
  border-radius: 11px;
  background: var(--well) padding-box;
  font-size: min(1rem, 6vw);
  font-weight: 600;
  line-height: 1.15;
  outline-offset: -2px;
}

.day[aria-current] {
  box-shadow: inset 0 0 0 2px var(--accent);
}

.full {
  background-color: var(--accent);
  color: var(--on-accent);
}

.dots {
  display: flex;
  gap: 3px;
}

i {
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--line);
  scale: 0.45;
}

.done {
  background: var(--accent);
  scale: 1;
}

.full .done {
  background: currentcolor;
}

.star {
  position: absolute;
  inset: 1px 1px auto auto;
  width: 12px;
  height: 12px;
  background: #a86f00;
  clip-path: polygon(
    50% 0,
    63% 34%,
    100% 37%,
    71% 60%,
    81% 96%,
    50% 76%,
    19% 96%,
    29% 60%,
    0 37%,
    37% 34%
  );
}

.full .star {
  background: currentcolor;
}

@media (hover: hover) {
  .day:hover {
    border-color: var(--accent);
  }
}
</style>
