// The courses. A round's link names only its course and number, so a hole must never change.
import type { HouseRules, RulesChoice } from '@longrun/engine';
import { CASTLE } from './courses/castle.ts';
import { GARDEN } from './courses/garden.ts';
import { SEASIDE } from './courses/seaside.ts';

export type CourseId = 'garden' | 'seaside' | 'castle';
export type HoleId = (typeof GARDEN | typeof SEASIDE | typeof CASTLE)[number]['id'];

export interface Hole extends RulesChoice {
  readonly id: HoleId;
}

export interface Course {
  readonly id: CourseId;
  readonly holes: readonly Hole[];
}

/** A hole is face up, with wrap, unless it says otherwise. */
function makeHole({ id, layout, ...rules }: { readonly id: HoleId } & HouseRules): Hole {
  return { id, variant: 'golf-relaxed', rules: { layout, ...rules, scoring: 'strokes' } };
}

/** From gentle to hard, as are the holes of each. */
export const COURSES: readonly Course[] = [
  { id: 'garden', holes: GARDEN.map(makeHole) },
  { id: 'seaside', holes: SEASIDE.map(makeHole) },
  { id: 'castle', holes: CASTLE.map(makeHole) },
];

/** Text from outside may name no course. */
export function findCourse(id: CourseId): Course;
export function findCourse(id: unknown): Course | undefined;
export function findCourse(id: unknown): Course | undefined {
  return COURSES.find((course) => course.id === id);
}
