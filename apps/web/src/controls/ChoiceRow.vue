<script setup lang="ts" generic="Value">
import { useId } from 'vue';

defineProps<{
  legend: string;
  /** `pictures` are the addresses of cards that show the choice. */
  choices: readonly { value: Value; label: string; pictures?: readonly string[] }[];
}>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend>{{ legend }}</legend>
    <div class="choices">
      <label
        v-for="{ value, label, pictures } in choices"
        :key="label"
        class="button"
        :class="{ primary: value === chosen, pictured: pictures }"
      >
        <input v-model="chosen" type="radio" :name :value />
        <span v-if="pictures" class="pictures">
          <img v-for="src in pictures" :key="src" :src alt="" />
        </span>
        {{ label }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

label {
  position: relative;
  flex: 1 1 auto;
  padding-inline: 0.6em;
}

.pictured {
  flex: 1 1 3.4rem;
  flex-direction: column;
  gap: 2px;
  padding: 8px 4px 4px;
  font-size: 0.875rem;
}

.pictures {
  display: flex;
  justify-content: center;
  gap: 2px;
  /* They shrink to the choice, which is no narrower than its label. */
  width: 0;
  min-width: 100%;
}

img {
  width: 2.75rem;
  min-width: 0;
}

label:has(:focus-visible) {
  outline: 3px solid var(--accent);
  outline-offset: 2px;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  cursor: pointer;
  opacity: 0;
}

@media (forced-colors: active) {
  .primary {
    border-width: 4px;
  }
}
</style>
