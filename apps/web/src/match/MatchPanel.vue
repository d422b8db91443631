<script setup lang="ts">
// A screen of a match that has no cards on it.
import { usePageTitle } from '../shell/use-page-title.ts';
import { warning } from '../shell/warnings.ts';
import TableBar from '../table/TableBar.vue';

const {
  title,
  note = '',
  rules = '',
} = defineProps<{
  title: string;
  note?: string;
  /** The house rules in force, in words. */
  rules?: string;
  /** Keeps the top in place, for a panel whose height changes while it is being used. */
  growing?: boolean;
}>();

usePageTitle(() => title);
</script>

<template>
  <main :class="{ growing }">
    <div class="panel" :class="{ wide: $slots.beside }">
      <header>
        <h1 data-focus-home>{{ title }}</h1>
        <p v-if="note" class="soft">{{ note }}</p>
        <p v-if="rules">{{ rules }}</p>
        <TableBar v-if="warning" :text="warning" />
      </header>
      <div v-if="$slots.beside" class="column"><slot name="beside" /></div>
      <div class="column"><slot /></div>
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-items: center;
  min-height: 100dvh;
  padding: 0 var(--notch) env(safe-area-inset-bottom);
  outline: none;
}

.growing {
  align-items: start;
  padding-top: max(0px, 50dvh - 20rem);
}

.panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px 48px;
  width: min(28rem, 100%);
  padding: clamp(14px, 4vmin, 30px);
  overflow-wrap: anywhere;
}

header {
  grid-column: 1 / -1;
  text-align: center;
}

h1 {
  font-size: clamp(1.5rem, 4vmin, 2rem);
  line-height: 1.15;
  outline: none;
}

.column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 10px;
}

@media (min-width: 560px) and (orientation: landscape) {
  .wide {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: min(5vw, 48px);
    width: min(56rem, 100%);
  }
}
</style>
