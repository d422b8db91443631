<script setup lang="ts">
import { COURSES } from '@longrun/match';
import { say } from '@longrun/words/round';
import { say as sayOfWays } from '@longrun/words/ways';
import LineIcon from '../controls/LineIcon.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import { dialog } from '../shell/navigation.ts';
import { warn } from '../shell/warnings.ts';
import CourseChoice from './CourseChoice.vue';
import { tidyRounds } from './round-history.ts';
import { isInHand, loadRounds } from './saved-round.ts';
import { useBestRounds } from './use-best-rounds.ts';

const inHand = loadRounds().filter(isInHand);
const findBest = useBestRounds();

tidyRounds().catch(({ message }: Error) => warn(message));
</script>

<template>
  <ModalSheet :title="sayOfWays('courses')" wide>
    <p>{{ say('introduction') }}</p>
    <div class="courses">
      <CourseChoice
        v-for="course in COURSES"
        :key="course.id"
        :course
        :in-hand="inHand.filter((round) => round.course === course.id)"
        :best="findBest(course.id)"
      />
    </div>
    <template #actions>
      <button class="button" aria-haspopup="dialog" @click="dialog = 'weekly'">
        <LineIcon name="daily" /> {{ say('this-week') }}
      </button>
    </template>
  </ModalSheet>
</template>

<style scoped>
.courses {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(13.5rem, 100%), 1fr));
  gap: 22px 16px;
}
</style>
