<script setup lang="ts">
import { inject, ref } from 'vue';
import { REMARK } from './use-remark.ts';

const { label = '' } = defineProps<{
  text: string;
  label?: string;
  /** For a row of buttons, which go under one line of text. */
  stacked?: boolean;
}>();
const remark = inject(REMARK, ref(''));
</script>

<template>
  <div class="bar" :class="stacked ? 'stacked' : 'boxed'">
    <p v-if="remark">{{ remark }}</p>
    <p role="status" :class="{ unseen: remark }">
      <b v-if="label">{{ `${label} ` }}</b>{{ text }}
    </p>
    <div v-if="$slots.default" class="buttons"><slot /></div>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 3px clamp(6px, 2vw, 18px);
}

.boxed {
  padding: 4px 5px 4px clamp(9px, 2vw, 18px);
  border: 1px solid var(--line);
  border-radius: 16px;
  background: var(--well);
  text-align: left;
}

.boxed:not(:has(.button)) {
  min-height: 44px;
  padding-right: clamp(9px, 2vw, 18px);
  text-align: center;
}

.stacked {
  flex-wrap: wrap;
}

b {
  color: var(--accent);
}

.buttons {
  flex-wrap: nowrap;
  justify-content: center;
  gap: 6px;
}

.boxed .buttons {
  flex: none;
  max-width: 42%;
}

.bar :deep(.button) {
  padding: 0 clamp(0.55em, 2.4vw, 1em);
  line-height: 1.1;
}

@media (max-width: 859px) and (orientation: portrait) {
  .stacked > * {
    flex-basis: 100%;
  }
}

@media (max-height: 520px) and (orientation: landscape) {
  .boxed {
    padding-block: 0;
  }

  .stacked {
    flex-wrap: nowrap;
    text-align: left;
  }

  .stacked p {
    flex: 1 1 7em;
  }

  .bar :deep(.button) {
    min-height: 40px;
    padding-inline: 0.55em;
  }
}
</style>
