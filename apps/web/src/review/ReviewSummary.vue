<script setup lang="ts">
import type { Game } from '@longrun/engine';
import type { FairReview } from '@longrun/solver';
import { explainVerdict, formatShare, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/fair-review';
import { say as sayInReview } from '@longrun/words/review';
import { goBack } from '../shell/navigation.ts';
import { usePageTitle } from '../shell/use-page-title.ts';
import TopBar from '../table/TopBar.vue';
import { writeSubtitle } from './captions.ts';
import ChanceFigure from './ChanceFigure.vue';
import MomentCard from './MomentCard.vue';
import type { ReplayStart } from './use-replay.ts';

const { game } = defineProps<{
  game: Game;
  fair: FairReview | null;
  progress: number;
  fault: string;
}>();
defineEmits<{ open: [start: ReplayStart] }>();

usePageTitle(() => nameVariant(game.setup.variant));
</script>

<template>
  <main class="summary">
    <TopBar :title="nameVariant(game.setup.variant)" :subtitle="writeSubtitle(game)" />
    <div class="findings" data-focus-home tabindex="0" role="group" :aria-label="say('summary')">
      <div class="lead" role="status">
        <template v-if="fair">
          <h2>{{ explainVerdict(fair) }}</h2>
          <p v-if="fair.accuracy !== null" class="ring" :style="{ '--share': fair.accuracy }">
            <small class="soft">{{ say('accuracy') }}</small>{{ ' '
            }}<b>{{ formatShare(fair.accuracy) }}</b>
          </p>
        </template>
        <p v-else-if="fault" class="fault">{{ fault }}</p>
        <h2 v-else>{{ sayInReview('studying') }}</h2>
      </div>
      <template v-if="fair">
        <section v-if="fair.moments.length > 0">
          <h3>{{ say('moments') }}</h3>
          <div class="moments">
            <MomentCard
              v-for="moment in [...fair.moments].sort((a, b) => a.step - b.step)"
              :key="moment.step"
              :moment
              @open="$emit('open', { at: moment.step, allKnown: false })"
            />
          </div>
        </section>
        <p v-else-if="fair.accuracy !== null">{{ say('no-moments') }}</p>
        <ChanceFigure v-if="game.moves.length > 0" :game :fair />
        <p v-if="fair.accuracy !== null" class="note soft">{{ say('accuracy-means') }}</p>
      </template>
      <progress v-else-if="!fault" :value="progress" :aria-label="say('progress')" />
    </div>
    <div class="ways">
      <button class="button" @click="$emit('open', { at: 0, allKnown: false })">
        {{ say('step-through') }}
      </button>
      <button class="button" @click="$emit('open', { at: null, allKnown: true })">
        {{ say('all-known') }}
      </button>
      <button class="button primary" @click="goBack">{{ sayInReview('done') }}</button>
    </div>
  </main>
</template>

<style scoped>
.summary {
  display: grid;
  grid-template:
    'title doors' auto
    'findings findings' minmax(8rem, 1fr)
    'ways ways' auto / minmax(0, 1fr) auto;
  gap: 8px;
  height: 100dvh;
  padding: max(clamp(4px, 1.2vh, 18px), env(safe-area-inset-top))
    max(clamp(4px, 1.6vw - 1px, 32px), var(--notch))
    max(clamp(6px, 1.8vh, 28px), env(safe-area-inset-bottom));
}

.findings {
  display: grid;
  grid-area: findings;
  grid-template-columns: minmax(0, 54rem);
  place-content: safe center;
  gap: clamp(14px, 2.6vh, 28px);
  padding: 4px 8px;
  overflow-y: auto;
  outline-offset: -3px;
}

.lead {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: clamp(12px, 3vw, 32px);
}

h2 {
  font-size: clamp(1.15rem, 3.2vmin + 0.5rem, 1.9rem);
  line-height: 1.2;
  text-wrap: balance;
}

.ring {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column-reverse;
  align-items: center;
  justify-content: center;
  width: 6.5em;
  aspect-ratio: 1;
  font-size: clamp(0.95rem, 2.2vmin, 1.2rem);
  line-height: 1.1;
}

.ring::before {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: 50%;
  background: conic-gradient(var(--accent) calc(var(--share) * 1turn), var(--line) 0);
  mask: radial-gradient(closest-side, transparent calc(100% - 8px), #000 calc(100% - 7px));
}

.ring b {
  font-size: 1.75em;
}

.ring small,
.note {
  font-size: 0.875em;
}

h3 {
  margin-bottom: 6px;
  font-size: 1rem;
}

.moments {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  gap: 8px;
}

progress {
  justify-self: center;
  width: min(20rem, 100%);
  accent-color: var(--accent);
}

.ways {
  display: grid;
  grid-area: ways;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  justify-self: center;
  gap: 6px;
  width: min(100%, 32rem);
}

.ways .button {
  padding-inline: 0.25em;
  line-height: 1.1;
}
</style>
