import type { CourseId } from '@longrun/match';
import { ref, type Ref } from 'vue';

/** The course that the friends dialog is to open on, until it has taken it. */
export const offeredCourse: Ref<CourseId | null> = ref(null);
