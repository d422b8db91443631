<script setup lang="ts">
// A whole round's total against the coach, par and the player's best on the course.
import type { Scorecard } from '@longrun/match';
import { formatNumber, joinSentences, nameOverPar } from '@longrun/words';
import { say as sayOfNames } from '@longrun/words/names';
import { say } from '@longrun/words/round';
import { computed } from 'vue';
import { useBestRounds } from './use-best-rounds.ts';

const {
  card,
  roundId,
  uncounted = '',
} = defineProps<{
  card: Scorecard;
  /** By which this round is left out of the earlier ones. */
  roundId: string;
  /** Why this round sets no best. */
  uncounted?: string;
}>();

const findBest = useBestRounds();

const againstMarks = computed(() => {
  const { strokes, coach, par, parExact } = card;
  if (coach === null || par === null) return say('marks-pending');
  const by = strokes === coach ? 0 : sayOfNames('strokes', { strokes: Math.abs(strokes - coach) });
  const sentence = say(strokes < coach ? 'beat-coach' : 'behind-coach', { by });
  return parExact ? say('against-both', { sentence, par: nameOverPar(strokes - par) }) : sentence;
});

const againstBest = computed(() => {
  const best = findBest(card.course, roundId);
  if (best === undefined) return '';
  if (best === null) return uncounted ? '' : say('best-alone');
  if (uncounted || card.strokes > best) return say('best-stands', { best });
  return card.strokes === best ? say('best-equalled') : say('best-beaten', { best });
});
</script>

<template>
  <div class="summary" role="status">
    <p class="total">
      <b>{{ formatNumber(card.strokes) }}</b> {{ say('strokes-unit', { count: card.strokes }) }}
    </p>
    <div>
      <p>{{ againstMarks }}</p>
      <p class="soft">{{ joinSentences([uncounted, againstBest]) }}</p>
    </div>
  </div>
</template>

<style scoped>
.summary {
  display: flex;
  align-items: center;
  gap: 14px;
  padding: 10px 14px;
  border-radius: 14px;
  background: var(--well);
  line-height: 1.2;
}

.total {
  flex: none;
  font-size: 0.875rem;
  text-align: center;
}

b {
  display: block;
  color: var(--accent);
  font-size: 2.25rem;
  line-height: 1;
}

.soft {
  margin-top: 2px;
  font-size: 0.9375rem;
}
</style>
