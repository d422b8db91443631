<script setup lang="ts">
import { rulesOf } from '@longrun/engine';
import type { Course } from '@longrun/match';
import { formatList, nameCourse, nameHole, summarizeCourse } from '@longrun/words';
import { say } from '@longrun/words/round';
import { computed, useId } from 'vue';
import { offeredCourse } from '../match/offered-course.ts';
import VariantShape from '../picker/VariantShape.vue';
import { dialog } from '../shell/navigation.ts';
import { findNextHole, type SavedRound } from './saved-round.ts';
import { giveUpRound, showRound, startRound } from './starting.ts';

const { course, inHand } = defineProps<{
  course: Course;
  /** The latest first. */
  inHand: readonly SavedRound[];
  best: number | null | undefined;
}>();

const headingId = useId();
const holes = computed(() =>
  formatList(
    course.holes.map(({ id }) => nameHole(id)),
    'and',
  ),
);

async function startAnew(): Promise<void> {
  if (!inHand[0] || (await giveUpRound(inHand[0]))) startRound(course.id);
}

function inviteFriends(): void {
  offeredCourse.value = course.id;
  dialog.value = 'friends';
}
</script>

<template>
  <section :aria-labelledby="headingId">
    <header>
      <h3 :id="headingId">{{ nameCourse(course.id) }}</h3>
      <b v-if="typeof best === 'number'" class="best">{{ say('best', { best }) }}</b>
      <p class="soft">{{ summarizeCourse(course.id) }}</p>
    </header>
    <div class="holes" role="img" :aria-label="holes">
      <VariantShape v-for="hole in course.holes" :key="hole.id" :variant="rulesOf(hole)" />
    </div>
    <div class="buttons">
      <button
        v-for="round in inHand"
        :key="round.attempt"
        class="button primary resume"
        @click="showRound(round)"
      >
        {{ say('continue', { hole: findNextHole(round) }) }}
      </button>
      <button class="button" :class="{ primary: inHand.length === 0 }" @click="startAnew">
        {{ say(inHand.length === 0 ? 'play' : 'new') }}
      </button>
      <button class="button" aria-haspopup="dialog" @click="inviteFriends">
        {{ say('with-friends') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
  gap: 8px;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 8px;
}

header p {
  flex-basis: 100%;
  font-size: 0.9375rem;
  line-height: 1.2;
}

.best {
  color: var(--accent);
}

.holes {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-self: start;
  padding: 4px;
  border-radius: 12px;
  background: #14513f;
}

.buttons {
  align-content: start;
}

.button {
  flex: 1 1 auto;
  padding-inline: 0.4em;
}

.resume {
  flex-basis: 100%;
}
</style>
