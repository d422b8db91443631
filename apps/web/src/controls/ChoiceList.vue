<script setup lang="ts" generic="Value">
import { useId } from 'vue';

defineProps<{
  legend: string;
  choices: readonly { value: Value; label: string; note: string }[];
}>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend>{{ legend }}</legend>
    <label v-for="{ value, label, note } in choices" :key="label">
      <input v-model="chosen" type="radio" :name :value />
      <span
        ><b>{{ label }}</b
        >{{ ' ' }}<small class="soft">{{ note }}</small></span
      >
    </label>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 0;
}

label {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 44px;
  padding-block: 3px;
  line-height: 1.2;
  cursor: pointer;
}

input {
  flex: none;
  width: 24px;
  height: 24px;
  accent-color: var(--accent);
}

b {
  font-weight: 500;
}

small {
  display: block;
  font-size: 0.875rem;
}
</style>
