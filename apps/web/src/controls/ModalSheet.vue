<script setup lang="ts">
import { say } from '@longrun/words/controls';
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import { useCloseOnBack } from '../shell/sheets.ts';
import { notePageChanged } from './double-tap.ts';
import LineIcon from './LineIcon.vue';

defineProps<{ title: string; wide?: boolean }>();
const emit = defineEmits<{ close: [] }>();

const sheet = useTemplateRef('sheet');
const titleId = useId();

useCloseOnBack(() => emit('close'));
onMounted(() => {
  sheet.value?.showModal();
  notePageChanged();
});
// Closing before it leaves the page hands focus back to whatever opened it.
onBeforeUnmount(() => {
  sheet.value?.close();
  notePageChanged();
});
</script>

<template>
  <dialog ref="sheet" :class="{ wide }" :aria-labelledby="titleId" @close="emit('close')">
    <div class="head">
      <h2 :id="titleId">{{ title }}</h2>
      <button class="button quiet" :aria-label="say('close')" @click="emit('close')">
        <LineIcon name="close" />
      </button>
    </div>
    <div class="body" data-focus-home tabindex="0" role="group" :aria-labelledby="titleId">
      <slot />
    </div>
    <div v-if="$slots.actions" class="buttons actions"><slot name="actions" /></div>
  </dialog>
</template>

<style scoped>
dialog {
  --inset: clamp(14px, 3vmin, 26px);
  --room: calc(100vw - 2 * max(6px, var(--notch)));
  display: flex;
  flex-direction: column;
  width: min(28rem, var(--room));
  max-width: none;
  max-height: calc(100dvh - 12px - env(safe-area-inset-top) - env(safe-area-inset-bottom));
  inset-block: env(safe-area-inset-top) env(safe-area-inset-bottom);
  margin: auto;
  padding: 0;
  border: 1px solid var(--line);
  border-radius: 20px;
  background: var(--paper);
  box-shadow: 0 18px 60px #0006;
  color: var(--ink);
  overflow-wrap: break-word;
  animation: arrive 0.2s ease-out;
}

.wide {
  width: min(48rem, var(--room));
}

dialog::backdrop {
  background: #04120d66;
}

.head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: calc(var(--inset) - 10px) calc(var(--inset) - 10px) 0 var(--inset);
}

.head button {
  flex: none;
  width: 44px;
  padding: 0;
}

h2 {
  min-width: 0;
  font-size: 1.45rem;
  line-height: 1.15;
}

.body {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  min-height: 5rem;
  padding: 8px var(--inset) var(--inset);
  overflow-y: auto;
  outline-offset: -3px;
}

.body :deep(h3) {
  font-size: 1.1rem;
}

.actions {
  padding: 10px var(--inset) calc(var(--inset) - 4px);
  border-top: 1px solid var(--line);
}

.actions > :deep(.button) {
  flex: 1 1 40%;
}

@media (max-height: 520px) and (orientation: landscape) {
  dialog {
    width: min(42rem, var(--room));
  }

  .actions {
    padding-block: 6px;
  }

  .actions > :deep(.button) {
    flex-basis: auto;
  }
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 10px;
  }
}
</style>
