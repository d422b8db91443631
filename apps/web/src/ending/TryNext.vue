<script setup lang="ts">
import { fromRecord, newGame } from '@longrun/engine';
import { dailyDate } from '@longrun/solver';
import { nameVariant } from '@longrun/words';
import { say } from '@longrun/words/meaning';
import { computed } from 'vue';
import { dealGame, dealUnder } from '../casual/dealing.ts';
import { takeDeal } from '../casual/next-deal.ts';
import LineIcon from '../controls/LineIcon.vue';
import { settings } from '../settings/settings.ts';
import { dialog, show } from '../shell/navigation.ts';
import type { PastGame } from '../storage/past-game.ts';
import { suggestNext } from './suggestion.ts';

const { game, earlier } = defineProps<{ game: PastGame; earlier: readonly PastGame[] }>();
const emit = defineEmits<{ leave: [] }>();

const today = dailyDate(Date.now());
const next = computed(() => suggestNext(game, earlier, { today, deals: settings.deals }));
const label = computed(() =>
  'variant' in next.value
    ? say(`next-${next.value.kind}`, { game: nameVariant(next.value.variant) })
    : say(`next-${next.value.kind}`),
);

async function follow(): Promise<unknown> {
  const chosen = next.value;
  const { variant, rules, jokers, undo, record } = game;
  emit('leave');
  switch (chosen.kind) {
    case 'review':
      return show({ name: 'review', game: fromRecord(record) });
    case 'daily':
      return show({ name: 'daily', variant: chosen.variant });
    case 'variant':
      return dealUnder({ variant: chosen.variant });
    case 'round':
      return (dialog.value = 'courses');
    case 'challenge':
      return (dialog.value = 'challenges');
    default: {
      const { kind } = chosen;
      return dealGame(async () =>
        newGame({ variant, rules, jokers, undo, deal: await takeDeal({ variant, rules }, kind) }),
      );
    }
  }
}
</script>

<template>
  <button class="button" @click="follow">
    <span
      ><small class="soft">{{ say('next') }}</small> {{ label }}</span
    >
    <LineIcon name="forward" />
  </button>
</template>

<style scoped>
.button {
  justify-content: space-between;
  width: 100%;
  padding: 2px 8px 2px 12px;
  background: none;
  line-height: 1.15;
  text-align: left;
}

small {
  display: block;
  font-weight: 400;
}

@media (max-height: 520px) and (orientation: landscape) {
  .button {
    font-size: 0.8125rem;
    line-height: 1;
  }
}
</style>
