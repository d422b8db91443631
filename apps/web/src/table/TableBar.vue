<script setup lang="ts">
import { computed, inject, ref } from 'vue';
import { REMARK } from './use-remark.ts';

const { label = '', notice = '' } = defineProps<{
  text: string;
  label?: string;
  /** Shown in place of the text, as a remark is. */
  notice?: string;
  /** For a row of buttons, which go under one line of text. */
  stacked?: boolean;
}>();
const remark = inject(REMARK, ref(''));
const news = computed(() => remark.value || notice);
</script>

<template>
  <div class="bar" :class="stacked ? 'stacked' : 'boxed'">
    <p v-if="news" class="news">{{ news }}</p>
    <p role="status" :class="{ unseen: news && !stacked }">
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
  position: relative;
  flex-wrap: wrap;
}

/* Long news rises over the edge of the tableau, so that the buttons stay where they are. */
.stacked .news {
  position: absolute;
  z-index: 2;
  inset: auto auto calc(100% + 3px) 50%;
  width: max-content;
  max-width: max(100%, min(19rem, 94vw));
  overflow-wrap: anywhere;
  translate: -50%;
  padding: 4px 12px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--well);
  text-align: center;
  pointer-events: none;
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

@media (max-width: 520px), (max-height: 520px) {
  .bar .buttons:has(> :nth-child(4)) :deep(.button) {
    flex: 0 1 auto;
    padding-inline: 0.4em;
    font-size: 0.8125rem;
    line-height: 1;
  }
}

@media (max-width: 859px) and (orientation: portrait) {
  .stacked > * {
    flex-basis: 100%;
  }

  .stacked .news {
    bottom: calc(100% - 1.2em);
  }

  .stacked .news + p {
    opacity: 0;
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
    flex: 1 0 9.5em;
  }

  /* Four buttons leave no room for the line, unless one of them is spare. */
  .stacked:has(.button:nth-child(4)):not(:has(.spare)) [role='status'] {
    position: absolute;
    opacity: 0;
  }

  .bar :deep(.button) {
    min-height: 40px;
    padding-inline: 0.55em;
  }
}

@media (max-height: 520px) and (max-width: 739px) and (orientation: landscape) {
  .bar :deep(.spare) {
    display: none;
  }
}
</style>
