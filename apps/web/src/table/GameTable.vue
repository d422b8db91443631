<script setup lang="ts">
import type { Move, RulesChoice, View } from '@longrun/engine';
import { say } from '@longrun/words/table';
import { shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { tableRules } from '../shell/navigation.ts';
import { usePageTitle } from '../shell/use-page-title.ts';
import { dismissWarning, warning } from '../shell/warnings.ts';
import type { CardForm } from './card-form.ts';
import CardPiles from './CardPiles.vue';
import CardTableau from './CardTableau.vue';
import { animateChange, animateDeal } from './motion.ts';
import type { Miss } from './table-state.ts';
import TableBar from './TableBar.vue';
import TopBar from './TopBar.vue';

const {
  gameId,
  view,
  title,
  rules = undefined,
} = defineProps<{
  gameId: string;
  view: View;
  /** The game's own, where the view shows only a part of its layout. */
  rules?: RulesChoice;
  title: string;
  subtitle: string;
  pointedAt: Move | null;
  marked?: boolean;
  watchOnly?: boolean;
  waiting?: boolean;
}>();
defineEmits<{ move: [move: Move]; miss: [miss: Miss] }>();

const table = useTemplateRef('table');
const form = shallowRef<CardForm>({});

watch(
  () => ({ gameId, view }),
  (after, before) => {
    if (!table.value) return;
    if (after.gameId !== before.gameId) animateDeal(table.value);
    else animateChange(table.value, before.view, after.view);
  },
  { flush: 'post' },
);
usePageTitle(() => title);
watchEffect((onCleanup) => {
  tableRules.value = rules ?? view;
  onCleanup(() => (tableRules.value = null));
});
</script>

<template>
  <main ref="table" class="table">
    <TopBar :title :subtitle />
    <div class="figures"><slot name="figures" /></div>
    <CardTableau
      :view
      :pointed-at
      :marked
      :watch-only
      @form="form = $event"
      @miss="$emit('miss', $event)"
      @laid="table && animateDeal(table, $event)"
      @move="$emit('move', $event)"
    />
    <div class="words">
      <TableBar v-if="warning" :text="warning">
        <button class="button" @click="dismissWarning">{{ say('dismiss') }}</button>
      </TableBar>
      <slot name="words" />
    </div>
    <slot name="piles" :form>
      <CardPiles
        :view
        :form
        :pointed-at
        :watch-only
        :waiting
        @miss="$emit('miss', $event)"
        @move="$emit('move', $event)"
      />
    </slot>
    <div class="tools"><slot name="tools" /></div>
    <slot />
  </main>
</template>

<style src="./table.css"></style>
