<script setup lang="ts">
import { formatDate } from '@longrun/words';
import { say } from '@longrun/words/calendar';
import { computed } from 'vue';
import { countDeeds, findMedal, MEDALS, type Deeds } from './deeds.ts';

const { month, deeds } = defineProps<{ month: string; deeds: Deeds }>();

const count = computed(() => countDeeds(deeds, month));
const medal = computed(() => findMedal(count.value) ?? 'none');
const next = computed(() => MEDALS.find(({ needs }) => count.value < needs));
</script>

<template>
  <div class="month-medal" :class="medal">
    <svg viewBox="0 0 40 52" aria-hidden="true">
      <path class="ribbon" d="M6 1h10l4 10 4-10h10l-9 20H15z" />
      <circle cx="20" cy="33" r="17" />
      <path class="peaks" d="m9.5 39 4.5-9 3 5 3-9 3 9 3-5 4.5 9z" />
    </svg>
    <div>
      <b>{{ say('medal', { medal, month: formatDate(month, { month: 'long' }) }) }}</b>
      <p class="soft">{{ next ? say('towards', { count, ...next }) : say('done', { count }) }}</p>
      <span v-if="next" class="track" aria-hidden="true">
        <span :style="{ width: `${(100 * count) / next.needs}%` }" />
      </span>
    </div>
  </div>
</template>

<style scoped>
.month-medal {
  --metal: var(--paper);
  --rim: var(--soft);
  display: grid;
  grid-template-columns: 40px minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  padding: 8px 12px;
  border-radius: 12px;
  background: var(--well);
  line-height: 1.25;
}

svg {
  width: 100%;
}

.bronze {
  --metal: #d9995f;
  --rim: #7d4a1e;
}

.silver {
  --metal: #d5dade;
  --rim: #626d75;
}

.gold {
  --metal: #f2cb5a;
  --rim: #8a6510;
}

circle {
  fill: var(--metal);
  stroke: var(--rim);
  stroke-width: 1.5;
}

.peaks {
  fill: var(--rim);
}

.ribbon {
  fill: #2a8c6a;
}

.none svg {
  opacity: 0.55;
}

p {
  font-size: 0.875rem;
}

.track {
  display: block;
  height: 6px;
  margin-top: 5px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}

.track span {
  display: block;
  height: 100%;
  background: var(--accent);
}
</style>
