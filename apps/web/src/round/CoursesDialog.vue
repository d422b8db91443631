<script setup lang="ts">
import { rulesOf } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { nameCourse } from '@longrun/words';
import { say } from '@longrun/words/ways';
import ModalSheet from '../controls/ModalSheet.vue';
import VariantShape from '../picker/VariantShape.vue';
</script>

<template>
  <ModalSheet :title="say('courses')">
    <section v-for="course in COURSES" :key="course.id">
      <h3>{{ nameCourse(course.id) }}</h3>
      <div style="display: grid; grid-template-columns: repeat(3, 1fr); gap: 4px">
        <VariantShape v-for="hole in course.holes" :key="hole.id" :variant="rulesOf(hole)" />
      </div>
    </section>
  </ModalSheet>
</template>
