import type { CourseId, HoleId } from '@longrun/match';
import { say } from './catalogues/en/courses.ts';

/** `The Garden`. */
export function nameCourse(course: CourseId): string {
  return say(`course-${course}`);
}

/** One line for a picker. */
export function summarizeCourse(course: CourseId): string {
  return say(`summary-${course}`);
}

/** `Tulip`. */
export function nameHole(hole: HoleId): string {
  return say(`hole-${hole}`);
}
