<script setup lang="ts">
// Checks a round's address here, so that the first table need not load the courses.
import { parseDeal } from '@longrun/engine';
import { findCourse, type RoundKey } from '@longrun/match';
import { LinkError } from '../links/link.ts';
import { badLink, show } from '../shell/navigation.ts';
import OwnRound from './OwnRound.vue';

const { course, round } = defineProps<{ course: string; round: string }>();

function readKey(): RoundKey | LinkError {
  const id = findCourse(course.trim().toLowerCase())?.id;
  if (!id) return new LinkError('bad-course');
  try {
    return { course: id, number: parseDeal(round) };
  } catch {
    return new LinkError('bad-round');
  }
}

const read = readKey();
const roundKey = read instanceof LinkError ? null : read;
if (read instanceof LinkError) {
  badLink.value = read;
  show({ name: 'casual' });
}
</script>

<template>
  <OwnRound v-if="roundKey" :round-key />
</template>
