<script setup lang="ts">
import { fromRecord, newGame, playAll } from '@longrun/engine';
import type { MatchView } from '@longrun/match';
import type { BestScore } from '@longrun/solver';
import { explainMatchRefusal } from '@longrun/words';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/friends';
import { computed, ref, shallowRef } from 'vue';
import { showOver } from '../shell/navigation.ts';
import { askSolver } from '../solver/ask.ts';
import { nameMatch } from './matches.ts';
import MatchPanel from './MatchPanel.vue';
import { describeParting } from './parting.ts';
import RaceGraph, { type GraphLine } from './RaceGraph.vue';
import RematchButton from './RematchButton.vue';
import SeatList from './SeatList.vue';
import { listByPlace, nameWinner } from './standing.ts';
import WaysOut from './WaysOut.vue';

const { match } = defineProps<{ match: MatchView }>();

const racers = computed(() =>
  listByPlace(match).map((seat) => ({ ...seat, game: fromRecord(seat.record) })),
);
const own = computed(() => racers.value.find(({ seat }) => seat === match.you));
const rivals = computed(() => racers.value.filter((racer) => racer !== own.value));
const chosen = ref(rivals.value[0]?.seat);
const rival = computed(() => rivals.value.find(({ seat }) => seat === chosen.value));

const par = shallowRef<BestScore | null>(null);
const setup = racers.value[0]?.game.setup;
// The places need no par, so a solver that cannot be loaded goes unmentioned.
if (setup)
  askSolver('bestScore', newGame(setup)).then(
    (best) => (par.value = best),
    () => undefined,
  );

// Later lines are drawn over earlier ones.
const lines = computed(() => {
  const others = rivals.value.filter((racer) => racer !== rival.value);
  const best = setup &&
    par.value && { name: say('par'), game: playAll(newGame(setup), par.value.moves) };
  const roles = [
    ...others.map((racer) => [racer, 'other'] as const),
    [best, 'par'],
    [own.value, 'first'],
    [rival.value, 'second'],
  ] as const;
  return roles.flatMap(([line, role]): GraphLine[] =>
    line ? [{ name: line.name, game: line.game, role }] : [],
  );
});
</script>

<template>
  <MatchPanel growing :title="nameWinner(match)" :note="nameMatch(match)">
    <template #beside>
      <p v-if="!own" role="status">{{ explainMatchRefusal('match-over') }}</p>
      <SeatList :match :par />
      <RematchButton :match />
    </template>
    <RaceGraph :lines />
    <label v-if="rivals.length > 1" class="field">
      {{ say('compare') }}
      <select v-model="chosen">
        <option v-for="{ seat, name } in rivals" :key="seat" :value="seat">{{ name }}</option>
      </select>
    </label>
    <p v-if="own && rival" class="parting">
      {{ describeParting(own.game, rival.game, rival.name) }}
    </p>
    <div class="buttons">
      <button v-if="own" class="button" @click="showOver({ name: 'review', game: own.game })">
        {{ sayOfDaily('daily-review') }}
      </button>
      <button v-if="rival" class="button" @click="showOver({ name: 'review', game: rival.game })">
        {{ say('review-theirs') }}
      </button>
    </div>
    <WaysOut :anew="!own" />
  </MatchPanel>
</template>

<style scoped>
.buttons > .button {
  flex: 1 1 auto;
  padding-inline: 0.5em;
}
</style>
