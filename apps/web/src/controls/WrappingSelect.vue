<script setup lang="ts" generic="Value">
// A browser cuts a long choice short. Here the select lies unseen over a copy of it that can wrap.
import { onMounted, onUpdated, ref, useTemplateRef } from 'vue';
import LineIcon from './LineIcon.vue';

const chosen = defineModel<Value>({ required: true });
const select = useTemplateRef('select');
const shown = ref('');

function copyChoice(): void {
  shown.value = select.value?.selectedOptions[0]?.text ?? '';
}

onMounted(copyChoice);
onUpdated(copyChoice);
</script>

<template>
  <span class="select">
    <span aria-hidden="true">{{ shown }}</span>
    <LineIcon name="down" />
    <select ref="select" v-model="chosen">
      <slot />
    </select>
  </span>
</template>

<style scoped>
.select {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-inline: 16px 4px;
  line-height: 1.2;
}

.select:has(:focus-visible) {
  outline: 3px solid var(--accent);
  outline-offset: 2px;
}

select {
  position: absolute;
  inset: -1px;
  width: calc(100% + 2px);
  height: calc(100% + 2px);
  background: var(--paper);
  opacity: 0;
}
</style>
