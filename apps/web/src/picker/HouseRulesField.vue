<script setup lang="ts">
import { listSchemes, rulesOf, type HouseRules, type VariantId } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { describeHouseRules, nameCourse, nameHole, nameScoring } from '@longrun/words';
import { summarizeScoring } from '@longrun/words';
import { say } from '@longrun/words/house';
import { computed, useTemplateRef } from 'vue';
import ChoiceList from '../controls/ChoiceList.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import LineIcon from '../controls/LineIcon.vue';
import WrappingSelect from '../controls/WrappingSelect.vue';
import { changeRules } from './change-rules.ts';
import { faceChoices, kingChoices } from './rule-choices.ts';
import VariantShape from './VariantShape.vue';

const HOLE_LAYOUTS = COURSES.flatMap(({ holes }) => holes.map(({ rules }) => rules?.layout));

const { variant } = defineProps<{ variant: VariantId }>();
/** They must be sound for the variant, and are undefined where nothing differs from it. */
const rules = defineModel<HouseRules | undefined>({ required: true });

const summary = useTemplateRef('summary');
const inForce = computed(() => rulesOf({ variant, rules: rules.value }));
const scorings = computed(() =>
  listSchemes(inForce.value).map((value) => ({
    value,
    label: nameScoring(value),
    note: summarizeScoring(value),
  })),
);
/** It stays on offer while other layouts are looked at. */
const ownLayout = computed<string | undefined>((before) =>
  !rules.value?.layout || HOLE_LAYOUTS.includes(rules.value.layout) ? before : rules.value.layout,
);
const layout = computed({
  get: () => rules.value?.layout ?? '',
  set: (drawing) => change({ layout: drawing || undefined }),
});

function change(rule: HouseRules): void {
  rules.value = changeRules({ variant, rules: rules.value }, rule);
}

function reset(): void {
  rules.value = undefined;
  summary.value?.focus();
}
</script>

<template>
  <div v-if="inForce.stock > 0" class="house-rules">
    <details>
      <summary ref="summary">{{ say('more-options') }} <LineIcon name="down" /></summary>
      <div class="halves">
        <div>
          <div class="layout">
            <label class="field">
              {{ say('layout') }}
              <WrappingSelect v-model="layout">
                <option value="">{{ say('layout-usual') }}</option>
                <option v-if="ownLayout" :value="ownLayout">{{ say('layout-own') }}</option>
                <optgroup v-for="{ id, holes } in COURSES" :key="id" :label="nameCourse(id)">
                  <option v-for="hole in holes" :key="hole.id" :value="hole.rules?.layout">
                    {{ nameHole(hole.id) }}
                  </option>
                </optgroup>
              </WrappingSelect>
            </label>
            <VariantShape :variant="inForce" />
          </div>
          <slot />
          <ChoiceRow
            :model-value="inForce.faceDown"
            :legend="say('covered')"
            :choices="faceChoices"
            @update:model-value="change({ faceDown: $event })"
          />
          <ChoiceList
            :model-value="inForce.kings"
            :legend="say('kings')"
            :choices="kingChoices"
            @update:model-value="change({ kings: $event })"
          />
        </div>
        <ChoiceList
          :model-value="inForce.scheme"
          :legend="say('scoring')"
          :choices="scorings"
          @update:model-value="change({ scoring: $event })"
        />
      </div>
    </details>
    <div v-if="inForce.house" class="in-force">
      <p role="status">{{ describeHouseRules(inForce) }}</p>
      <button type="button" class="button" :aria-label="say('reset-label')" @click="reset">
        {{ say('reset') }}
      </button>
    </div>
  </div>
</template>

<style scoped src="../controls/disclosure.css"></style>

<style scoped>
.house-rules {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}

.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  align-items: start;
  gap: 10px 28px;
}

.halves > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}

.layout {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(84px, 26vw, 116px);
  align-items: end;
  gap: 10px;
}

.in-force {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 10px;
  padding: 6px 6px 6px 12px;
  border: 2px solid var(--accent);
  border-radius: 16px;
  font-weight: 600;
  line-height: 1.25;
}

.in-force .button {
  flex: none;
}
</style>
