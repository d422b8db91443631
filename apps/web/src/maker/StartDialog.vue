<script setup lang="ts">
import { rulesOf, VARIANTS, type Variant } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { nameCourse, nameHole, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/maker';
import { computed } from 'vue';
import { casual } from '../casual/casual-game.ts';
import ModalSheet from '../controls/ModalSheet.vue';
import VariantShape from '../picker/VariantShape.vue';

defineEmits<{ choose: [rules: Variant]; close: [] }>();

// Each layout once. Those without a stock are past the limits.
const presets = VARIANTS.filter(
  ({ stock, drawing }, at) =>
    stock > 0 && VARIANTS.findIndex((first) => first.drawing === drawing) === at,
);
const inHand = rulesOf(casual.value.game.setup);

const shelves = computed(() => [
  {
    title: say('games'),
    layouts: [
      ...(inHand.house?.layout ? [{ name: say('in-hand'), rules: inHand }] : []),
      ...presets.map((rules) => ({ name: nameVariant(rules.id), rules })),
    ],
  },
  ...COURSES.map(({ id, holes }) => ({
    title: nameCourse(id),
    layouts: holes.map((hole) => ({ name: nameHole(hole.id), rules: rulesOf(hole) })),
  })),
]);
</script>

<template>
  <ModalSheet :title="say('start-title')" wide @close="$emit('close')">
    <template v-for="{ title, layouts } in shelves" :key="title">
      <h3>{{ title }}</h3>
      <div class="shelf">
        <button
          v-for="{ name, rules } in layouts"
          :key="name"
          class="button"
          @click="$emit('choose', rules)"
        >
          <VariantShape :variant="rules" />
          {{ name }}
        </button>
      </div>
    </template>
  </ModalSheet>
</template>

<style scoped>
.shelf {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(7.5rem, 100%), 1fr));
  gap: 8px;
}

.button {
  flex-direction: column;
  justify-content: flex-start;
  padding: 4px;
}
</style>
