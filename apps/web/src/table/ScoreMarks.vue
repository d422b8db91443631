<script setup lang="ts">
import type { RulesSource } from '@longrun/engine';
import type { Par, Result } from '@longrun/scoring';
import { formatScore } from '@longrun/words';
import { say } from '@longrun/words/end-screen';

const { you, coach, par } = defineProps<{
  rules: RulesSource;
  you: Result;
  coach: Result | null;
  par: Par | null;
}>();

function describe(result: Result | Par | null): string {
  if (!result) return '';
  if ('exact' in result && !result.exact) return say('mark-best-found');
  return say(result.won ? 'mark-won' : 'mark-lost');
}
</script>

<template>
  <dl class="marks">
    <div v-for="(result, whose) in { you, coach, par }" :key="whose">
      <dt class="soft">{{ say(`mark-${whose}`) }}</dt>
      <dd class="score">{{ result ? formatScore(rules, result.score) : '…' }}</dd>
      <dd class="soft">{{ describe(result) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.marks {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  padding-bottom: 6px;
  border-bottom: 1px solid var(--line);
  line-height: 1.2;
  text-align: center;
}

.soft {
  min-height: 1.2em;
  font-size: 0.875rem;
}

.score {
  font-size: 1.3rem;
  font-weight: 700;
}
</style>
